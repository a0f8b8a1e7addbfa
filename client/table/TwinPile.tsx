import type { JSX } from 'preact';
import { faceCode } from '../../shared/solitaire/engine/card.ts';
import type { Box } from '../stage/spots.ts';
import { moduleText } from '../text/index.ts';
import { boundsOf } from './hit.ts';
import type { Hand } from './input-machine.ts';
import type { PileLayout } from './layout.ts';
import { cardName } from './spoken.ts';

interface TwinPileProps {
  placed: PileLayout;
  summary: string;
  /** How many of its cards are selected. */
  selected: number;
  /** The numbers of cards that can be picked up, or null while the hand is full and every pile is a place to drop. */
  grabs: readonly number[] | null;
  /** Whether the keyboard stops here at all. */
  stop: boolean;
  onActivate(hand: Hand): void;
}

/** The part of a card that the next one leaves in sight, or null if it leaves none. */
function inSight(card: Box, next: Box | undefined): Box | null {
  if (!next) return card;
  if (next.y > card.y) return { ...card, height: next.y - card.y };
  return next.x > card.x ? { ...card, width: next.x - card.x } : null;
}

/** One pile of the twin: an element for each face-up card, and a button for the pile where no card can stand for it. */
export function TwinPile({ placed, summary, selected, grabs, stop, onActivate }: TwinPileProps): JSX.Element {
  const { pile, slot, cards } = placed;
  const bounds = boundsOf(placed);
  const within = ({ x, y, width, height }: Box): Record<string, string> => ({
    left: `${x - bounds.x}px`,
    top: `${y - bounds.y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  const ownButton = stop && (pile.tap !== null || !pile.cards.at(-1)?.faceUp);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a pile is no part of a form, which is what a fieldset says.
    <div
      role="group"
      data-pile={pile.id}
      aria-label={summary}
      aria-hidden={stop ? undefined : true}
      tabIndex={-1}
      style={{ ...within(bounds), left: `${bounds.x}px`, top: `${bounds.y}px` }}
    >
      {pile.cards.map((card, index) => {
        if (!card.faceUp) return null;
        const box = cards[index] as Box;
        const visible = inSight(box, cards[index + 1]);
        const count = cards.length - index;
        return visible ? (
          <button
            type="button"
            key={card.id}
            data-card={faceCode(card)}
            aria-label={cardName(card)}
            aria-pressed={count <= selected ? true : undefined}
            aria-disabled={
              grabs && (pile.fan === 'none' ? grabs.length === 0 : !grabs.includes(count)) ? true : undefined
            }
            tabIndex={count === 1 ? 0 : -1}
            style={within(visible)}
            onClick={() => onActivate({ pile: pile.id, count })}
          />
        ) : (
          <span key={card.id} data-card={faceCode(card)} style={within(box)} />
        );
      })}
      {pile.badge !== null && (
        <i class="twin-badge" aria-hidden="true" style={{ left: `${slot.width}px`, top: `${slot.height}px` }}>
          {moduleText(pile.badge)}
        </i>
      )}
      {ownButton && (
        <button
          type="button"
          aria-label={pile.tap === null ? summary : moduleText(pile.tap)}
          style={within(cards.at(-1) ?? slot)}
          onClick={() => onActivate({ pile: pile.id, count: 0 })}
        />
      )}
    </div>
  );
}
