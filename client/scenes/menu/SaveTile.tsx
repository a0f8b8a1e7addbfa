import { text } from '../../text/index.ts';
import { linkTo, tableWith } from './links.ts';
import type { MenuSite } from './site.ts';
import { Tile } from './Tile.tsx';
import type { WaitingGame } from './waiting-games.ts';

/** A game to continue, pictured as it was left. */
export function SaveTile({ entry: { game, save, deal, progress }, site }: { entry: WaitingGame; site: MenuSite }) {
  return (
    <Tile id={`save-${save.id}`} game={game} record={save.record} link={linkTo(tableWith(save), site)}>
      <div>
        <p>{deal}</p>
        <p>{progress}</p>
        <p>{text().menu.lastPlayed(save.savedAt)}</p>
      </div>
    </Tile>
  );
}
