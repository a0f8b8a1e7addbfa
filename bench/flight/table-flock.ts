import Phaser from 'phaser';
import type { Screen } from '../../client/stage/screen.ts';
import { Stage } from '../../client/stage/stage.ts';
import { TableView } from '../../client/table/table-view.ts';
import type { Point } from '../../shared/solitaire/engine/api.ts';
import { SUITS } from '../../shared/solitaire/engine/card.ts';
import { Game } from '../../shared/solitaire/engine/game.ts';
import { type CardView, type PileView, type Snapshot, snapshotOf } from '../../shared/solitaire/engine/snapshot.ts';
import freecell from '../../shared/solitaire/games/freecell.ts';
import { cardsOf, type Flock } from './flock.ts';

/** As many piles as the two-deck games have. They do not fan, so that the cards are one size however many there are. */
const [COLUMNS, PILES] = [10, 20];

/** On the `far` side, each pile's cards lie half the table away, in the other row. */
function position(size: number, far: boolean): Snapshot {
  const cell = snapshotOf(new Game(freecell, { deal: 1 }).table).piles.find(({ role }) => role === 'cell');
  if (!cell) throw new Error('FreeCell has no cell to copy.');
  const cards = Array.from(
    { length: size },
    (_, id): CardView => ({ id, rank: (id % 13) + 1, suit: SUITS[id % 4] ?? 'S', faceUp: true }),
  );
  const piles = Array.from({ length: PILES }, (_, index): PileView => {
    const at: Point = [(index >> 1) % COLUMNS, index % 2];
    const home = far ? ((index + COLUMNS) % PILES) ^ 1 : index;
    return {
      ...cell,
      id: `c${index + 1}`,
      places: { at, upright: at, sideways: at },
      cards: cards.filter(({ id }) => id % PILES === home),
    };
  });
  // Cards named as moved would leave one after another, and these must all fly at once.
  return { piles, moved: [] };
}

/** The product's own table. Each turn is a move like any other: it is laid out and planned afresh. */
export async function tableFlock(screen: Screen, size: number): Promise<Flock> {
  const scene = new Phaser.Scene(`table-${size}`);
  screen.game.scene.add(scene.sys.settings.key, scene, true);
  const stage = new Stage(scene, screen, new AbortController().signal);
  stage.open();
  const view = new TableView(stage, { celebrating() {} });
  view.setArea({ x: 0, y: 0, width: innerWidth, height: innerHeight });
  let [here, there] = [position(size, false), position(size, true)];
  view.resume(here, false);
  while (cardsOf(scene).length < size) await new Promise(requestAnimationFrame);
  return {
    scene,
    size,
    turn() {
      [here, there] = [there, here];
      view.show([], here, false);
    },
  };
}
