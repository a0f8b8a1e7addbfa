import { text } from '../text/index.ts';
import { Button } from './Button.tsx';
import { Panel } from './Panel.tsx';
import './door.css';

/** Shown while a part of the parlour is being fetched. */
export const OpeningDoor = ({ children }: { children: string }) => (
  <p class="door on-dark" role="status">
    {children}
  </p>
);

/** Shown if it could not be. */
export function ShutDoor({ children, onLeave }: { children: string; onLeave(): void }) {
  const { loading, table } = text();
  return (
    <main class="door">
      <Panel>
        <p role="alert">{children}</p>
        {/* A browser remembers a failed import until the page is loaded again. */}
        <Button tone="gold" icon="restart" onClick={() => location.reload()}>
          {loading.tryAgain}
        </Button>
        <Button onClick={onLeave}>{table.menu}</Button>
      </Panel>
    </main>
  );
}
