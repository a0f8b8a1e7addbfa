import type { Account } from '../../../shared/protocol/accounts.ts';
import type { Setback } from '../../app/handoff.ts';
import { signedIn } from '../../app/signed-in.ts';
import { avatar } from '../../art/cat.ts';
import { paw } from '../../art/ornaments.ts';
import { RED } from '../../art/palette.ts';
import { failedLogout } from '../../entrance/setbacks.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { useFirstFocus } from '../../ui/first-focus.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { LoginForm } from './LoginForm.tsx';
import type { TitleSite } from './site.ts';

interface RegularsProps {
  setback?: Setback;
  invited: boolean;
  toLogIn: boolean;
  site: TitleSite;
}

/** The account's panel: a login form, or a greeting for whoever is signed in. */
export function Regulars({ setback, invited, toLogIn, site }: RegularsProps) {
  const words = text().title;
  const account = signedIn.value;
  return (
    <Panel ears="calico" class="title-panel title-regulars">
      <div class="title-panel-head">
        <div>
          <h2>{words.regulars}</h2>
          {invited && !account && <p class="soft">{words.loginJoins}</p>}
        </div>
        <Picture drawing={paw(RED)} />
      </div>
      {account ? (
        <Greeting account={account} setback={setback} site={site} />
      ) : (
        <LoginForm setback={setback} takesFocus={toLogIn} site={site} />
      )}
    </Panel>
  );
}

function Greeting({ account, setback, site }: { account: Account; setback?: Setback; site: TitleSite }) {
  const { title, entrance } = text();
  const trouble = failedLogout(setback);
  const greeting = useFirstFocus<HTMLDivElement>(setback?.attempt?.kind === 'logout');
  return (
    <div class="title-greeting" ref={greeting} tabIndex={-1}>
      <Picture drawing={avatar('calico', 'pleased')} />
      <h3>{title.hello(account.name)}</h3>
      {trouble ? <Notice tone="error">{trouble}</Notice> : <p class="soft">{title.atHome}</p>}
      <Button icon="logout" onClick={site.logoutChosen}>
        {entrance.logOut}
      </Button>
    </div>
  );
}
