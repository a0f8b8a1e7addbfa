import { paw } from '../../art/ornaments.ts';
import { RED } from '../../art/palette.ts';
import type { ListedGame } from '../../saves/listed-games.ts';
import { moduleText, text } from '../../text/index.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { linkTo, tableFor } from './links.ts';
import type { MenuSite } from './site.ts';
import { Tile } from './Tile.tsx';

const PAWS = { counted: paw(RED), spare: paw('#E5CFA3') };

interface GameTileProps {
  game: ListedGame;
  inProgress: boolean;
  favourite: boolean;
  onStar(): void;
  site: MenuSite;
}

export function GameTile({ game, inProgress, favourite, onStar, site }: GameTileProps) {
  const words = text().menu;
  const { id, name, summary, difficulty } = game;
  const star = (
    <button
      type="button"
      class="tile-star"
      aria-label={words.favourite(moduleText(name))}
      aria-pressed={favourite}
      onClick={onStar}
    >
      <Icon name="star" filled={favourite} />
    </button>
  );
  return (
    <Tile id={`game-${id}`} game={game} link={linkTo(tableFor(id), site)} corner={star}>
      {summary && <p class="tile-summary">{moduleText(summary)}</p>}
      {difficulty && (
        <span
          class="tile-paws"
          role="img"
          aria-label={words.difficulty[difficulty]}
          title={words.difficulty[difficulty]}
        >
          {[1, 2, 3].map((step) => (
            <Picture key={step} drawing={step <= difficulty ? PAWS.counted : PAWS.spare} />
          ))}
        </span>
      )}
      {'script' in game && !inProgress && <span class="tile-flag tile-own">{words.own}</span>}
      {inProgress && <span class="tile-flag">{words.inProgress}</span>}
    </Tile>
  );
}
