import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { inLanguage } from '../../../shared/text.ts';
import { addressOf } from '../../app/address.ts';
import type { MenuSite } from './site.ts';
import './game-tile.css';

/** A real link, so that it can be copied or opened in a new tab. A plain click stays in the page. */
export function GameTile({ game, site }: { game: GameModule; site: MenuSite }) {
  const address = addressOf({ scene: 'table', caller: { scene: 'menu' }, game: game.id });

  function choose(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    site.gameChosen(game.id);
  }

  return (
    <a class="game-tile" href={address ?? undefined} onClick={choose}>
      <div class="game-tile-picture" />
      <h2>{inLanguage(game.name)}</h2>
      {game.summary && <p class="soft">{inLanguage(game.summary)}</p>}
    </a>
  );
}
