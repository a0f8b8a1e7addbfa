import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { Game } from '../../../shared/solitaire/engine/game.ts';
import { snapshotOf } from '../../../shared/solitaire/engine/snapshot.ts';
import { thumbnail } from '../../table/thumbnail.ts';
import { Picture } from '../../ui/Picture.tsx';

/** The game's first deal, as the table would lay it out. */
export function GamePicture({ game }: { game: GameModule }): JSX.Element {
  const drawing = useMemo(() => thumbnail(snapshotOf(new Game(game, { deal: 1 }).table)), [game]);
  return <Picture drawing={drawing} class="game-tile-picture" />;
}
