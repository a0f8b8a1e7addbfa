import { games } from '../../../shared/solitaire/catalogue.ts';
import type { Setback } from '../../app/handoff.ts';
import { avatar } from '../../art/cat.ts';
import { RoomForm } from '../../entrance/RoomForm.tsx';
import { roomSetback } from '../../entrance/setbacks.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { useFirstFocus } from '../../ui/first-focus.ts';
import { Logo } from '../../ui/Logo.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Invitation } from './Invitation.tsx';
import { Regulars } from './Regulars.tsx';
import { Scenery } from './Scenery.tsx';
import { Switches } from './Switches.tsx';
import type { TitleSite } from './site.ts';
import './title.css';
import './panels.css';
import './invitation.css';

interface TitleProps {
  invitation?: string;
  setback?: Setback;
  toLogIn: boolean;
  site: TitleSite;
}

export function Title({ invitation, setback, toLogIn, site }: TitleProps) {
  const { title, entrance, common } = text();
  const sign = useFirstFocus<HTMLElement>(!setback?.attempt && !setback?.failure && !toLogIn);
  const solitaire = (
    <div class="title-play on-dark">
      <Button tone={invitation ? 'plain' : 'gold'} size="big" icon="play" onClick={site.solitaireChosen}>
        {title.play}
      </Button>
      <p>{title.tagline(games.length)}</p>
    </div>
  );

  return (
    <main class={classes('title', invitation && 'title-invited')}>
      <Scenery />
      <header class="title-sign" ref={sign} tabIndex={-1}>
        <Logo as="h1">{common.parlour}</Logo>
        <p lang="ja">{title.signInJapanese}</p>
      </header>
      {!invitation && solitaire}
      <div class="title-panels">
        {invitation ? (
          <Invitation code={invitation} setback={roomSetback(setback)} site={site} />
        ) : (
          <Panel ears="soot" class="title-panel title-riddler">
            <div class="title-panel-head">
              <Picture drawing={avatar('soot')} class="title-avatar" />
              <div>
                <h2>{entrance.riddler}</h2>
                <p class="soft">{entrance.riddlerIs}</p>
              </div>
            </div>
            <RoomForm setback={roomSetback(setback)} site={site} />
          </Panel>
        )}
        <Regulars setback={setback} invited={Boolean(invitation)} toLogIn={toLogIn} site={site} />
      </div>
      {invitation ? solitaire : <Switches />}
    </main>
  );
}
