import { InvitingScene } from '../../room/inviting-scene.ts';
import { BigScreen } from './BigScreen.tsx';

/** A riddle as those who do not play see it: a projector, a presenter or a watcher. */
export class ScreenScene extends InvitingScene<'screen'> {
  protected overlay() {
    return <BigScreen visit={this.visit} directions={this.directions} onJoinIn={this.joinIn} />;
  }
}
