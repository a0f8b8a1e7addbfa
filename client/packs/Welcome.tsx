import type { ComponentChildren } from 'preact';
import { Cat } from '../stage/Cat.tsx';
import { Panel } from '../ui/Panel.tsx';

/** Fills a `Page` that has nothing to list yet, and says what to do about it. */
export function Welcome({ heading, body, children }: { heading: string; body: string; children: ComponentChildren }) {
  return (
    <div class="pack-welcome">
      <Cat coat="soot" mood="waving" />
      <Panel>
        <h2>{heading}</h2>
        <p>{body}</p>
        {children}
      </Panel>
    </div>
  );
}
