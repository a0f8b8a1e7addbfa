import type { ComponentChildren } from 'preact';
import { wall } from '../art/backdrops.ts';
import { Backdrop } from '../stage/Art.tsx';
import { Button } from '../ui/Button.tsx';
import { useFirstFocus } from '../ui/first-focus.ts';
import './page.css';

interface PageProps {
  heading: string;
  back: string;
  onBack(): void;
  /** Buttons for the bar, which stays in view. */
  actions?: ComponentChildren;
  /** Notices, which stay in view under the bar. */
  news?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ heading, back, onBack, actions, news, children }: PageProps) {
  const first = useFirstFocus<HTMLHeadingElement>(true);
  return (
    <div class="pack-page">
      <Backdrop of={wall} />
      <header class="pack-bar wood">
        <Button size="bar" icon="back" onClick={onBack}>
          {back}
        </Button>
        <h1 ref={first} tabIndex={-1}>
          {heading}
        </h1>
        {actions}
        {news}
      </header>
      <main class="pack-main">{children}</main>
    </div>
  );
}
