import type { JSX } from 'preact';
import { cushion, pawTrail, tea } from '../../art/props.ts';
import { Art } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import type { Companion } from './companion.ts';

const [CUSHION, TEA, PAWS] = [cushion(), tea(), pawTrail()];

/** The cat and its props. They lie under the cards and never take a tap. */
export function Corner({ companion }: { companion: Companion }): JSX.Element {
  const { mood, words } = companion.state.value;
  return (
    <>
      <Art of={TEA} class="table-tea" />
      <Art of={PAWS} class="table-paws" />
      <Art of={CUSHION} class="table-cushion" />
      <Cat mood={mood} class="table-cat" still />
      {words && (
        // The table's announcer has already said it.
        <p class="table-speech" key={words} aria-hidden="true">
          {words}
        </p>
      )}
    </>
  );
}
