import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { GameTile } from './GameTile.tsx';
import type { MenuSite } from './site.ts';

/** The games, on as many shelves as they need. A cat sleeps in the next free place. */
export function Shelves({ games, site }: { games: readonly GameModule[]; site: MenuSite }) {
  return (
    <ul class="menu-shelves" aria-label={text().menu.games}>
      {games.map((game) => (
        <li key={game.id}>
          <GameTile game={game} site={site} />
        </li>
      ))}
      <li class="menu-sleeper" aria-hidden="true">
        <Cat coat="ginger" mood="asleep" />
      </li>
    </ul>
  );
}
