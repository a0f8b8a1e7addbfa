import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatMove } from '../../shared/solitaire/engine/move.ts';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import type { CardTable } from './card-table.ts';
import { useKeepOffCards } from './keep-off-cards.ts';
import type { Layout } from './layout.ts';
import type { Offer, Remark, Remarks } from './remarks.ts';
import './remark.css';

/** The cat's hint or answer, with what the player may ask for next. It stays until it is dealt with or out of date. */
export function RemarkBubble({ remarks, table }: { remarks: Remarks; table: CardTable }): JSX.Element | null {
  const remark = remarks.current.value;
  const layout = table.view.layout.value;
  return remark && <Bubble key={remark.words} remark={remark} layout={layout} onClose={remarks.dismiss} />;
}

function Bubble({ remark, layout, onClose }: { remark: Remark; layout: Layout | null; onClose(): void }): JSX.Element {
  const { counsel: words, common } = text();
  const element = useRef<HTMLElement>(null);

  useKeepOffCards(element, layout, remark);

  useLayoutEffect(() => {
    const [bubble, before] = [element.current, document.activeElement];
    if (remark.is !== 'answer') return;
    bubble?.focus();
    return () => {
      if (bubble?.contains(document.activeElement) && before instanceof HTMLElement) before.focus();
    };
  }, [remark.is]);

  return (
    <section
      ref={element}
      tabIndex={-1}
      class="table-speech remark"
      aria-label={words.label}
      data-remark={remark.is}
      data-move={remark.move && formatMove(remark.move)}
    >
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: this is the finger's Escape. */}
      <p onClick={remark.is === 'aside' ? onClose : undefined}>{remark.words}</p>
      <div class="remark-offers">
        {Object.entries(remark.offers ?? {}).map(([offer, take]) => (
          <Button key={offer} size="bar" tone={offer === 'stop' ? 'red' : 'plain'} onClick={take}>
            {words.offers[offer as Offer]}
          </Button>
        ))}
      </div>
      {remark.is === 'answer' && (
        <Button class="remark-close" size="bar" icon="cross" aria-label={common.close} onClick={onClose} />
      )}
    </section>
  );
}
