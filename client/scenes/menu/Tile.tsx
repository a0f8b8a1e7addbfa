import type { ComponentChildren } from 'preact';
import type { GameRecord } from '../../../shared/solitaire/engine/record.ts';
import type { Link } from '../../app/page-link.ts';
import type { ListedGame } from '../../saves/listed-games.ts';
import { moduleText } from '../../text/index.ts';
import { GamePicture } from './GamePicture.tsx';
import './tile.css';

interface TileProps {
  /** The same on every visit, so that the focus can come back to it. */
  id: string;
  game: ListedGame;
  record?: GameRecord;
  link: Link;
  /** A control that lies over the tile, outside the link. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** A place on a shelf: a link with a game's picture. The game's name is its name, and its children describe it. */
export function Tile({ id, game, record, link, corner, children }: TileProps) {
  return (
    <li>
      <div class="tile">
        <a
          id={id}
          class="tile-link"
          aria-labelledby={`${id}-name`}
          aria-describedby={`${id}-about`}
          href={link.href}
          onClick={link.onClick}
        >
          <GamePicture game={game} record={record} />
          <h2 id={`${id}-name`}>{moduleText(game.name)}</h2>
          <div id={`${id}-about`} class="tile-about soft">
            {children}
          </div>
        </a>
        {corner}
      </div>
    </li>
  );
}
