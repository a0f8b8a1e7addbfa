import type { ComponentChildren } from 'preact';
import { drawing } from '../art/drawing.ts';
import { box } from '../art/shapes.ts';
import { Art } from '../stage/Art.tsx';

const hollow = (width: number, height: number) =>
  drawing([0, 0, width, height], box([0, 0, width, height, 22], '#161B3C'));

/** A dark hollow in the night. It is drawn on the canvas, so that the avatars in it can be too. */
export function Well({ label, class: extra, children }: { label: string; class: string; children: ComponentChildren }) {
  return (
    <section class={`well ${extra}`} aria-label={label}>
      <Art of={hollow} class="well-hollow" />
      {children}
    </section>
  );
}
