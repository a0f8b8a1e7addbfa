import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useStage } from '../stage/stage.ts';
import type { CardTable } from './card-table.ts';

/** The part of the felt that cards may use. CSS decides where that is. */
export function CardArea({ table }: { table: CardTable }): JSX.Element {
  const stage = useStage();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (element.current ? stage.spots.follow(element.current, (box) => table.setArea(box)) : undefined),
    [stage, table],
  );
  return <div ref={element} class="table-area" data-spot />;
}
