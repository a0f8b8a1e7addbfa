import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { Game } from '../../../shared/solitaire/engine/game.ts';
import { type GameRecord, replay } from '../../../shared/solitaire/engine/record.ts';
import { snapshotOf } from '../../../shared/solitaire/engine/snapshot.ts';
import type { Drawing } from '../../art/drawing.ts';
import { cardFan } from '../../art/props.ts';
import type { ListedGame } from '../../saves/listed-games.ts';
import { thumbnail } from '../../table/thumbnail.ts';
import { Picture } from '../../ui/Picture.tsx';
import { familyOf, feltOf } from './collection.ts';

const firstDeals = new WeakMap<ListedGame, Drawing>();

/** A script is not run for its picture: it left one when it last ran. */
function drawDeal(game: ListedGame): Drawing {
  if (!('script' in game)) return thumbnail(snapshotOf(new Game(game, { deal: 1 }).table));
  const picture = game.script.game?.picture;
  return picture?.piles.some(({ cards, mark }) => cards.length > 0 || mark !== 'none') ? thumbnail(picture) : cardFan();
}

function firstDeal(game: ListedGame): Drawing {
  const drawing = firstDeals.get(game) ?? drawDeal(game);
  firstDeals.set(game, drawing);
  return drawing;
}

/** A save that does not replay is the table's to explain. */
function position(game: GameModule, record: GameRecord): Drawing {
  try {
    return thumbnail(snapshotOf(replay(game, record).table));
  } catch {
    return firstDeal(game);
  }
}

/** A record's position, or else the game's first deal, on the felt of its family. */
export function GamePicture({ game, record }: { game: ListedGame; record?: GameRecord }): JSX.Element {
  return useMemo(() => {
    const { centre, edge } = feltOf('script' in game ? undefined : familyOf(game));
    return (
      <div class="tile-picture" style={{ '--centre': centre, '--edge': edge }}>
        <Picture drawing={record && 'create' in game ? position(game, record) : firstDeal(game)} />
      </div>
    );
  }, [game, record]);
}
