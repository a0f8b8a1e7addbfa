import type { ViewAt } from '../../../shared/riddler/view.ts';
import { lacquer } from '../../art/backdrops.ts';
import { Frame } from '../../room/Frame.tsx';
import { Standings } from '../../room/Standings.tsx';
import { text } from '../../text/index.ts';
import { Logo } from '../../ui/Logo.tsx';

/** What the room looks at until the next level opens. */
export function Ceremony({ view }: { view: ViewAt<'ceremony'> }) {
  const title = text().room.level(view.level, '');
  return (
    <Frame backdrop={lacquer} class="ceremony" news={title}>
      <Logo as="h1">{title}</Logo>
      <Standings best={view.leaders} place={null} />
    </Frame>
  );
}
