import type { JSX } from 'preact';
import { yarn } from '../../art/props.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { linkTo } from './links.ts';
import type { MenuSite } from './site.ts';
import './workshop-banner.css';

const YARN = yarn();

/** After the last shelf, for whoever has not found the game that they wanted. */
export function WorkshopBanner({ site }: { site: MenuSite }): JSX.Element {
  const words = text().menu;
  return (
    <section class="menu-banner workshop-banner" aria-label={words.workshop}>
      <Picture drawing={YARN} />
      <div>
        <h2>{words.invent}</h2>
        <p>{words.inventAbout}</p>
      </div>
      <Button icon="edit" {...linkTo({ scene: 'workshop' }, site)}>
        {words.openWorkshop}
      </Button>
    </section>
  );
}
