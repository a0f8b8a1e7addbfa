import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faceCode } from '../../../shared/solitaire/engine/card.ts';
import { stitching } from '../../art/backdrops.ts';
import { downloadRecord } from '../../saves/record-file.ts';
import { Art } from '../../stage/Art.tsx';
import { useStage } from '../../stage/stage.ts';
import { Cloth } from '../../table/Cloth.tsx';
import { cardName, pileSummary } from '../../table/spoken.ts';
import type { TableView } from '../../table/table-view.ts';
import { moduleText, text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { useFirstFocus } from '../../ui/first-focus.ts';
import type { Playback } from './playback.ts';
import './watch.css';

export interface WatchSite {
  leave(): void;
  playOn(): void;
}

export function Watch({ playback, site }: { playback: Playback; site: WatchSite }): JSX.Element {
  const { watch: words, stats } = text();
  const { module, record, view } = playback;
  const heading = useFirstFocus<HTMLHeadingElement>(true);
  const stage = useStage();
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (area.current ? stage.spots.follow(area.current, (box) => view.setArea(box)) : undefined),
    [stage, view],
  );
  return (
    <main class="watch">
      <Cloth />
      <header class="watch-bar wood">
        <Button size="bar" icon="back" onClick={site.leave}>
          {words.back}
        </Button>
        <h1 ref={heading} tabIndex={-1}>
          {moduleText(module.name)} {record.deal !== undefined && <small class="soft">{stats.deal(record.deal)}</small>}
        </h1>
        <Button
          size="bar"
          icon="download"
          aria-label={stats.export}
          title={stats.export}
          onClick={() => downloadRecord(record)}
        />
        <Button size="bar" tone="gold" title={words.playOnHint} onClick={site.playOn}>
          {words.playOn}
        </Button>
      </header>
      <div class="watch-felt">
        <Art of={stitching} class="watch-stitching" />
        <div ref={area} class="watch-area" data-spot />
      </div>
      <Controls playback={playback} />
      <Piles view={view} />
    </main>
  );
}

function Controls({ playback }: { playback: Playback }): JSX.Element {
  const { watch: words, stats } = text();
  const { turns, score } = playback;
  const [at, playing] = [playback.at.value, playback.playing.value];
  return (
    <section class="watch-controls wood" aria-label={words.controls}>
      <Button
        size="bar"
        icon="undo"
        aria-label={words.previous}
        aria-disabled={at === 0}
        onClick={() => playback.seek(at - 1)}
      />
      <Button
        size="bar"
        class="watch-play"
        icon={playing ? 'pause' : 'play'}
        onClick={() => (playing ? playback.pause() : playback.play())}
      >
        {playing ? words.pause : words.play}
      </Button>
      <Button
        size="bar"
        icon="redo"
        aria-label={words.next}
        aria-disabled={at === turns}
        onClick={() => playback.seek(at + 1)}
      />
      <Button size="bar" onClick={() => playback.nextSpeed()}>
        {words.speed(playback.speed.value)}
      </Button>
      <div class="watch-position">
        <input
          type="range"
          max={turns}
          value={at}
          aria-label={words.position}
          aria-valuetext={words.turn(at, turns)}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <p>
          {words.turn(at, turns)} {score !== null && <span class="soft">{stats.points(score)}</span>}
        </p>
      </div>
      <p class="visually-hidden" role="status">
        {playback.spoken.value}
      </p>
    </section>
  );
}

/** The position in words, for screen readers. */
function Piles({ view }: { view: TableView }): JSX.Element {
  const piles = view.layout.value?.piles.map(({ pile }) => pile) ?? [];
  return (
    <section class="visually-hidden" aria-label={text().cards.table}>
      {piles.map((pile) => (
        <ul key={pile.id} data-pile={pile.id} aria-label={pileSummary(pile, { piles })}>
          {pile.cards
            .filter((card) => card.faceUp)
            .map((card) => (
              <li key={card.id} data-card={faceCode(card)}>
                {cardName(card)}
              </li>
            ))}
        </ul>
      ))}
    </section>
  );
}
