import type { ComponentChildren } from 'preact';
import { wall } from '../art/backdrops.ts';
import { Backdrop } from '../stage/Art.tsx';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import { useFirstFocus } from './first-focus.ts';
import './page.css';

interface PageProps {
  heading: string;
  back: string;
  onBack(): void;
  /** Buttons for the bar, which stays in view. */
  actions?: ComponentChildren;
  /** Notices, which stay in view under the bar. */
  news?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A scene that is a column of panels under a wooden bar. */
export function Page({ heading, back, onBack, actions, news, class: extra, children }: PageProps) {
  const first = useFirstFocus<HTMLHeadingElement>(true);
  return (
    <div class={classes('page', extra)}>
      <Backdrop of={wall} />
      <header class="page-bar wood">
        <Button size="bar" icon="back" onClick={onBack}>
          {back}
        </Button>
        <h1 ref={first} tabIndex={-1}>
          {heading}
        </h1>
        {actions}
        {news}
      </header>
      <main class="page-main">{children}</main>
    </div>
  );
}
