import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { scriptIdOf } from '../../../shared/saves/script.ts';
import { findListed } from '../../saves/listed-games.ts';
import type { Locker } from '../../saves/locker.ts';
import { locker } from '../../saves/player.ts';
import { moduleText, text } from '../../text/index.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { GameStats } from './GameStats.tsx';
import { Overview } from './Overview.tsx';
import type { StatsSite } from './site.ts';
import './stats.css';

interface StatsProps {
  game?: string;
  trouble: ReadonlySignal<string | null>;
  site: StatsSite;
}

export function Stats({ game, trouble, site }: StatsProps): JSX.Element {
  const words = text().stats;
  const module = game === undefined ? undefined : findListed(game);
  const own = locker.value;
  // A script may yet arrive from another device.
  const settled = own && own.sync?.state.value.is !== 'syncing';
  const missing = game !== undefined && !module && (settled || !scriptIdOf(game));
  return (
    <Page
      class="stats"
      heading={module ? moduleText(module.name) : words.heading}
      back={module ? words.allGames : words.menu}
      onBack={module ? () => site.statsChosen() : site.menuChosen}
      actions={
        <FileButton size="bar" class="stats-open" onFile={site.fileChosen}>
          <span>{words.openRecord}</span>
        </FileButton>
      }
      news={trouble.value && <Notice tone="error">{trouble.value}</Notice>}
    >
      {missing && <Notice tone="error">{scriptIdOf(game) ? text().scripts.notYours : words.noSuchGame(game)}</Notice>}
      {own?.atRisk.value && <Notice tone="error">{words.atRisk}</Notice>}
      {own?.history.loaded.value && (
        <>
          {module ? (
            <GameStats module={module} site={site} />
          ) : (
            <Overview results={own.history.results.value} site={site} />
          )}
          <p class="stats-keeping" role="status">
            {whereKept(own)}
          </p>
        </>
      )}
    </Page>
  );
}

function whereKept(own: Locker): string {
  const { stats: words, failure } = text();
  const state = own.sync?.state.value;
  if (!state) return words.guestKeeping;
  if (state.is === 'syncing') return words.syncing;
  const unsent = own.countUnsent();
  const refusal = unsent > 0 && own.sync?.refusal.value;
  const sentences = [
    unsent > 0 && words.unsent(unsent),
    refusal && words.refused[refusal],
    state.is === 'failed' && failure(state.failure),
  ];
  return sentences.filter(Boolean).join(' ') || words.synced;
}
