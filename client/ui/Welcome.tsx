import type { ComponentChildren, ComponentProps } from 'preact';
import { Cat } from '../stage/Cat.tsx';
import { Panel } from './Panel.tsx';

interface WelcomeProps extends Partial<Pick<ComponentProps<typeof Cat>, 'coat' | 'mood'>> {
  heading: string;
  body: string;
  children: ComponentChildren;
}

/** Fills a `Page` that has nothing to list yet, and says what to do about it. */
export function Welcome({ heading, body, coat = 'soot', mood = 'waving', children }: WelcomeProps) {
  return (
    <div class="page-welcome">
      <Cat coat={coat} mood={mood} />
      <Panel>
        <h2>{heading}</h2>
        <p>{body}</p>
        {children}
      </Panel>
    </div>
  );
}
