import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { text } from '../../text/index.ts';
import { GameTile } from './GameTile.tsx';
import type { MenuSite } from './site.ts';

/** The games, on as many shelves as they need. */
export function Shelves({ games, site }: { games: readonly GameModule[]; site: MenuSite }) {
  return (
    <ul class="menu-shelves" aria-label={text().menu.games}>
      {games.map((game) => (
        <li key={game.id}>
          <GameTile game={game} site={site} />
        </li>
      ))}
    </ul>
  );
}
