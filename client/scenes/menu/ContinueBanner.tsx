import type { JSX } from 'preact';
import { findGame } from '../../../shared/solitaire/catalogue.ts';
import { cardFan } from '../../art/props.ts';
import { listSaves } from '../../saves/device-saves.ts';
import { clockTime } from '../../text/duration.ts';
import { moduleText, text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { gameLink } from './game-link.ts';
import type { MenuSite } from './site.ts';
import './continue-banner.css';

/** The game that was played last, if it is unfinished. */
export function ContinueBanner({ site }: { site: MenuSite }): JSX.Element | null {
  const record = listSaves().find((save) => !save.won)?.record;
  const game = record && findGame(record.game);
  if (!game) return null;
  const words = text().menu;
  return (
    <section class="menu-banner continue-banner on-dark">
      <Picture drawing={cardFan()} />
      <p>{words.waiting}</p>
      <h2>{moduleText(game.name)}</h2>
      <p>{words.progress(record.moves.length, clockTime(record.elapsedMs / 1000))}</p>
      <Button tone="gold" icon="play" {...gameLink(game.id, site)}>
        {words.continueGame}
      </Button>
    </section>
  );
}
