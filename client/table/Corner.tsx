import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pawTrail } from '../art/ornaments.ts';
import { cushion, tea } from '../art/props.ts';
import { Art } from '../stage/Art.tsx';
import { Cat } from '../stage/Cat.tsx';
import type { CardTable } from './card-table.ts';
import type { Companion } from './companion.ts';
import { boundsOf, overlap } from './hit.ts';
import type { Layout } from './layout.ts';
import { isStop } from './twin-focus.ts';
import './corner.css';

const [CUSHION, TEA, PAWS] = [cushion(), tea(), pawTrail()];
/** A prop with more of itself than this under the cards makes way. */
const MOST_COVERED = 0.1;

interface CornerProps {
  companion: Companion;
  table: CardTable;
  /** Whether the cat is sorry that no move is left. */
  stuck?: boolean;
}

/** The cat and its props. They lie under the cards and never take a tap. */
export function Corner({ companion, table, stuck = table.stuck.value }: CornerProps): JSX.Element {
  const { mood, words } = companion.state.value;
  const layout = table.view.layout.value;
  return (
    <>
      <Prop class="table-tea" layout={layout}>
        <Art of={TEA} />
      </Prop>
      <Art of={PAWS} class="table-paws" />
      <Prop class="table-cat" layout={layout}>
        <Art of={CUSHION} class="table-cushion" />
        <Cat mood={stuck ? 'sorry' : mood} still />
      </Prop>
      {words && (
        // The table's announcer has already said it.
        <p class="table-speech" data-mood={mood} key={words} aria-hidden="true">
          {words}
        </p>
      )}
    </>
  );
}

function Prop({
  class: name,
  layout,
  children,
}: {
  class: string;
  layout: Layout | null;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [clear, setClear] = useState(false);
  useLayoutEffect(() => {
    const box = element.current?.getBoundingClientRect();
    if (!box || !layout) return;
    setClear(
      layout.piles.filter(isStop).reduce((covered, placed) => covered + overlap(box, boundsOf(placed)), 0) <
        MOST_COVERED,
    );
  }, [layout]);
  return (
    <div ref={element} class={`table-prop ${name}`}>
      {clear && children}
    </div>
  );
}
