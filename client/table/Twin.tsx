import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../text/index.ts';
import type { CardTable } from './card-table.ts';
import { findPile } from './hit.ts';
import type { Hand } from './input-machine.ts';
import { pileName, pileSummary, runName } from './spoken.ts';
import { TwinPile } from './TwinPile.tsx';
import { ARROWS, isStop, neighbour } from './twin-focus.ts';
import './twin.css';

/** The table as HTML, lying unseen over its sprites. Keyboard and screen-reader players act through it. */
export function Twin({ table }: { table: CardTable }): JSX.Element | null {
  const root = useRef<HTMLElement>(null);
  /** The pile that has the focus, kept so that it can be given back when the focused card moves away. */
  const focused = useRef<string | null>(null);
  const layout = table.view.layout.value;
  const selection = useComputed(() => (table.input.value.is === 'selected' ? table.input.value.hand : null)).value;

  const stopsIn = (pile: string): HTMLElement[] => [
    ...(root.current?.querySelectorAll<HTMLElement>(`[data-pile="${pile}"] > button`) ?? []),
  ];
  const focusPile = (pile: string | undefined): void => {
    if (pile) stopsIn(pile).at(-1)?.focus();
  };

  useLayoutEffect(() => {
    const pile = focused.current;
    if (
      !layout ||
      !pile ||
      (document.activeElement !== document.body && !root.current?.contains(document.activeElement))
    )
      return;
    const placed = findPile(layout, pile);
    focusPile(placed && !isStop(placed) ? neighbour(layout, placed, [1, 0])?.pile.id : pile);
  }, [layout]);

  if (!layout) return null;
  const piles = layout.piles.map(({ pile }) => pile);

  function activate(pointedAt: Hand): void {
    const hand = table.grasp(pointedAt);
    const takers = table.takers(hand);
    table.feed({ type: 'activate', hand, playable: takers.length > 0 });
    if (table.input.value.is !== 'selected') return;
    const named = (id: string) => piles.find((pile) => pile.id === id);
    const places = takers.flatMap((id) => named(id) ?? []).map((pile) => pileName(pile, { piles }));
    table.announcement.value = { words: text().cards.selected(runName(named(hand.pile), hand.count), places) };
    focusPile(takers[0]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const here = layout && focused.current !== null && findPile(layout, focused.current);
    if (!layout || !here || event.altKey || event.ctrlKey || event.metaKey) return;
    const stops = stopsIn(here.pile.id);
    const index = stops.indexOf(event.target as HTMLElement);
    if (index < 0 && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault();
      stops.at(-1)?.click();
    }
    if (event.key === 'Escape' && selection) focusPile(selection.pile);
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const [x, y] = direction;
    if (selection) {
      const takers = table.takers(selection);
      focusPile(takers.at((takers.indexOf(here.pile.id) + x + y) % takers.length));
    } else if (y !== 0 && stops[index + y]) stops[index + y]?.focus();
    else focusPile(neighbour(layout, here, direction)?.pile.id);
  }

  return (
    <section
      ref={root}
      class="twin on-dark"
      aria-label={text().cards.table}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => {
        focused.current = (event.target as HTMLElement).closest<HTMLElement>('[data-pile]')?.dataset.pile ?? null;
      }}
      onFocusOut={({ target }) => {
        // A card that was taken away keeps its claim. One that the player left, for the felt or a button, does not.
        queueMicrotask(() => {
          if ((target as HTMLElement).isConnected && !root.current?.contains(document.activeElement))
            focused.current = null;
        });
      }}
    >
      {layout.piles.map((placed) => (
        <TwinPile
          key={placed.pile.id}
          placed={placed}
          summary={pileSummary(placed.pile, { piles })}
          selected={selection?.pile === placed.pile.id ? selection.count : 0}
          grabs={selection ? null : (table.update.value?.grabs[placed.pile.id] ?? [])}
          stop={isStop(placed)}
          onActivate={activate}
        />
      ))}
    </section>
  );
}

/** Says what happened, to screen readers only. */
export function Announcer({ table }: { table: CardTable }): JSX.Element {
  const announcement = table.announcement.value;
  return (
    <div class="visually-hidden" role="status">
      <p key={announcement}>{announcement.words}</p>
    </div>
  );
}
