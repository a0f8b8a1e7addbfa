import { games } from '../../../shared/solitaire/catalogue.ts';
import type { Setback } from '../../app/handoff.ts';
import { counter, wall } from '../../art/backdrops.ts';
import { plant, tea } from '../../art/props.ts';
import { failedLogout, roomSetback } from '../../entrance/setbacks.ts';
import { Art, Backdrop } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ContinueBanner } from './ContinueBanner.tsx';
import { MenuBar } from './MenuBar.tsx';
import { RiddlerBanner } from './RiddlerBanner.tsx';
import { Shelves } from './Shelves.tsx';
import type { MenuSite } from './site.ts';
import './menu.css';

export function Menu({ setback, site }: { setback?: Setback; site: MenuSite }) {
  const trouble = failedLogout(setback);
  return (
    <div class="menu">
      <Backdrop of={wall} />
      <MenuBar site={site} />
      <main class="menu-main">
        {trouble && <Notice tone="error">{trouble}</Notice>}
        <div class="menu-banners">
          <ContinueBanner site={site} />
          <RiddlerBanner setback={roomSetback(setback)} site={site} />
        </div>
        <Shelves games={games} site={site} />
      </main>
      <div class="menu-foot">
        <Art of={counter} class="menu-counter" />
        <Art of={plant()} class="menu-plant" />
        <Art of={tea()} class="menu-tea" />
        <Cat coat="ginger" mood="asleep" class="menu-sleeper" />
      </div>
    </div>
  );
}
