// The conformance suite. It plays a game at random, and holds it to what the engine and its front ends rely on.
import type { Language } from '../../text.ts';
import type { GameModule, Options } from '../engine/api.ts';
import { formatMove, type Move } from '../engine/move.ts';
import { readModule } from '../scripts/module.ts';
import type { Finding } from './finding.ts';
import { findingOf } from './findings.ts';
import { tamperWithTallies, tryEveryMove } from './move-probes.ts';
import { optionSets, plansFor } from './plans.ts';
import {
  CHECK_IDS,
  type CheckId,
  type CheckResult,
  exampleSchema,
  MAX_EXPLANATION,
  type Report,
  titles,
} from './report.ts';
import { shorten } from './shorten.ts';
import { type Plan, Sitting, type SittingSite } from './sitting.ts';
import { playTwice, saveAndOpen, undoEachMove, undoInAnyMix } from './state-probes.ts';
import {
  askEverything,
  askToFinish,
  comparePlaces,
  countCards,
  findFirstMove,
  readHelp,
  setOutPositions,
} from './table-probes.ts';
import { Traps } from './traps.ts';

interface Probe {
  /** Throws at a fault. */
  look(sitting: Sitting): void;
  readonly deals: number;
  /** The checks that cannot pass unless this probe gets to its end. */
  readonly shows: readonly CheckId[];
  /** While one of these is not known to hold, the probe would only report the same fault in other words. */
  readonly needs?: readonly CheckId[];
}

const PROBES: readonly Probe[] = [
  { look: askEverything, deals: 4, shows: ['runs', 'chance', 'reads', 'settles'] },
  { look: countCards, deals: 6, shows: ['cards'] },
  { look: findFirstMove, deals: 1, shows: ['playable'], needs: ['cards'] },
  { look: comparePlaces, deals: 1, shows: ['places'] },
  { look: playTwice, deals: 2, shows: ['state'], needs: ['runs'] },
  { look: undoEachMove, deals: 2, shows: ['state'], needs: ['state'] },
  { look: undoInAnyMix, deals: 6, shows: ['state'], needs: ['state'] },
  { look: saveAndOpen, deals: 4, shows: ['state'], needs: ['state'] },
  { look: tryEveryMove, deals: 2, shows: ['moves'], needs: ['state'] },
  { look: askToFinish, deals: 1, shows: [], needs: ['state'] },
  { look: tamperWithTallies, deals: 2, shows: ['tallies'], needs: ['state'] },
  { look: setOutPositions, deals: 3, shows: ['positions'], needs: ['state', 'cards', 'tallies'] },
  { look: readHelp, deals: 1, shows: ['help'] },
];

const ADVICE: readonly CheckId[] = ['positions', 'help'];

interface Failure {
  readonly finding: Finding;
  readonly sitting: Sitting;
  /** All that it took, the move under way included. */
  readonly moves: readonly Move[];
}

/**
 * `load` should evaluate the game afresh each time, so that what one sitting leaves in the module cannot mislead the
 * next. `breathe` is called whenever control is back with the suite: a long silence is an endless loop in the game.
 */
export function checkGame(load: () => GameModule, breathe: () => void = () => {}, language: Language = 'en'): Report {
  const traps = new Traps();
  const site: SittingSite = { load: () => readModule(load()), breathe: () => traps.lifted(breathe) };
  const attempt = (look: Probe['look'], plan: Plan): Failure | null => {
    const sitting = new Sitting(site, plan);
    breathe();
    try {
      traps.around(() => look(sitting));
      return null;
    } catch (error) {
      const { played, trying } = sitting;
      return { finding: findingOf(error), sitting, moves: trying ? [...played, trying] : played };
    }
  };

  let game: { id: string; rules: number; sets: Options[] } | undefined;
  const unloadable = attempt(
    () => {
      const module = site.load();
      game = { id: module.id, rules: module.rules, sets: optionSets(module) };
    },
    { options: {}, deal: 1 },
  );
  const found = new Map<CheckId, Failure>(unloadable ? [[unloadable.finding.check, unloadable]] : []);
  const unproven = new Set<CheckId>();

  const probe = ({ look, deals }: Probe, sets: Options[], seed: number): boolean => {
    for (const plan of plansFor(sets, deals, seed)) {
      const failure = attempt(look, plan);
      if (!failure) continue;
      const { check } = failure.finding;
      const rerun = (moves: readonly Move[]): Failure | null => {
        const again = attempt(look, { ...plan, moves });
        return again?.finding.check === check ? again : null;
      };
      if (!found.has(check)) found.set(check, shorten(failure, rerun));
      return false;
    }
    return true;
  };
  for (const [seed, next] of PROBES.entries()) {
    const blocked = next.needs?.some((id) => found.has(id) || unproven.has(id));
    if (!game || blocked || !probe(next, game.sets, seed)) for (const id of next.shows) unproven.add(id);
  }

  const checks = CHECK_IDS.map((id): CheckResult => {
    const failure = found.get(id);
    if (!failure) return { id, title: titles[id][language], status: unproven.has(id) ? 'skipped' : 'passed' };
    return {
      id,
      title: titles[id][language],
      status: ADVICE.includes(id) ? 'advice' : 'failed',
      explanation: failure.finding.explanation[language].slice(0, MAX_EXPLANATION),
      line: failure.finding.line ?? null,
      example: game && id !== 'help' ? exampleOf(game, failure.sitting) : null,
    };
  });
  return { ok: checks.every(({ status }) => status !== 'failed'), checks };
}

/** Null if the game's names are too long for a record. */
function exampleOf({ id, rules }: Pick<GameModule, 'id' | 'rules'>, { plan, played, trying }: Sitting) {
  const record = { game: id, rules, options: plan.options, deal: plan.deal, moves: played.map(formatMove), redo: [] };
  return exampleSchema.safeParse({ record, next: trying && formatMove(trying) }).data ?? null;
}
