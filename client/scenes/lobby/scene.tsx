import { RoomScene } from '../../room/room-scene.tsx';
import { Lobby } from './Lobby.tsx';

/** Before the game: the invitation, the host's settings, and the cats arriving. */
export class LobbyScene extends RoomScene<'lobby'> {
  protected overlay() {
    return <Lobby visit={this.visit} />;
  }
}
