import { useLayoutEffect, useRef } from 'preact/hooks';
import { noren, wall } from '../../art/backdrops.ts';
import { Art, Backdrop } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { Target } from './phases.ts';
import './connect.css';

export function Waiting({ target, onCancel }: { target: Target; onCancel(): void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button, which an Enter still held down from the form would press.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class="connect">
      <Backdrop of={wall} />
      <Art of={noren} class="connect-noren" />
      <Cat mood="thinking" class="connect-cat" />
      <Panel class="connect-panel">
        <h1 ref={heading} tabIndex={-1}>
          {text().connect[target.kind]}
        </h1>
        <Button onClick={onCancel}>{text().common.cancel}</Button>
      </Panel>
    </main>
  );
}
