import { night } from '../../art/backdrops.ts';
import { drawing } from '../../art/drawing.ts';
import { clipped } from '../../art/fills.ts';
import { moon } from '../../art/ornaments.ts';
import { INK } from '../../art/palette.ts';
import { box } from '../../art/shapes.ts';
import { RoomForm } from '../../entrance/RoomForm.tsx';
import type { RoomSetback } from '../../entrance/setbacks.ts';
import { Art } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { HistoryLink } from './HistoryLink.tsx';
import { linkTo } from './links.ts';
import type { MenuSite } from './site.ts';
import './riddler-banner.css';

export const RIDDLER_BANNER = 'riddler-banner';

/** The sky is on the canvas, since a CSS background would hide the cat. Its corners follow the banner's. */
function sky(width: number, height: number) {
  return drawing([0, 0, width, height], clipped(box([0, 0, width, height, 20], INK), night(width, height).body));
}

export function RiddlerBanner({ setback, site }: { setback: RoomSetback; site: MenuSite }) {
  const words = text().entrance;
  return (
    <section id={RIDDLER_BANNER} tabIndex={-1} class="menu-banner riddler-banner on-dark">
      <div class="riddler-banner-layout">
        <Art of={sky} class="riddler-banner-sky" />
        <div class="riddler-banner-cat">
          <Art of={moon()} class="riddler-banner-moon" />
          <Cat coat="soot" mood="waving" />
        </div>
        <div class="riddler-banner-words">
          <h2>{words.riddler}</h2>
          <p>{words.riddlerIs}</p>
          <p class="riddler-banner-links">
            <a {...linkTo({ scene: 'packs' }, site)}>{text().packs.ownQuestions}</a>
            <HistoryLink site={site} />
          </p>
        </div>
        <RoomForm setback={setback} site={site} />
      </div>
    </section>
  );
}
