import type { JSX } from 'preact';
import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { moduleText } from '../../text/index.ts';
import { GamePicture } from './GamePicture.tsx';
import { gameLink } from './game-link.ts';
import type { MenuSite } from './site.ts';
import './game-tile.css';

export function GameTile({ game, site }: { game: GameModule; site: MenuSite }): JSX.Element {
  return (
    <a class="game-tile" {...gameLink(game.id, site)}>
      <GamePicture game={game} />
      <h2>{moduleText(game.name)}</h2>
      {game.summary && <p class="soft">{moduleText(game.summary)}</p>}
    </a>
  );
}
