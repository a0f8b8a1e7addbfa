import { signedIn } from '../../app/signed-in.ts';
import { useFirstFocus } from '../../entrance/focus.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import type { MenuSite } from './site.ts';

export function MenuBar({ site }: { site: MenuSite }) {
  const { menu, entrance } = text();
  const account = signedIn.value;
  // A form further down that has something to say takes the focus after this.
  const heading = useFirstFocus<HTMLHeadingElement>(true);
  return (
    <header class="menu-bar wood">
      <Button size="bar" icon="back" onClick={site.parlourChosen}>
        {menu.back}
      </Button>
      <div class="menu-bar-words">
        <h1 ref={heading} tabIndex={-1}>
          {menu.heading}
        </h1>
        {account && (
          <p>
            <span>{menu.signedInAs}</span>
            {account.name}
          </p>
        )}
      </div>
      <Button size="bar" onClick={account ? site.logoutChosen : site.loginChosen}>
        {account ? entrance.logOut : entrance.logIn}
      </Button>
    </header>
  );
}
