import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { carriesOn, gameIdOf } from '../../shared/saves/script.ts';
import { idOf, saveOf, scriptOf, WIN } from '../../shared/saves/testing/samples.ts';
import { DeviceScripts } from './device-scripts.ts';
import { Locker } from './locker.ts';

const id = idOf(1);
const ELSEWHERE = idOf(0xe);
const game = { info: { api: 1, id: 'aces', rules: 1, name: 'Aces' }, picture: { piles: [], moved: [] } };
let full = false;

beforeEach(() => {
  full = false;
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (full) throw new DOMException('Full', 'QuotaExceededError');
      storage[key] = value;
    },
  });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('addEventListener', () => {});
});
afterEach(() => vi.unstubAllGlobals());

const openTab = (owner = 'hana') =>
  new DeviceScripts(owner, { syncs: true, edited() {}, removed() {} }, new AbortController().signal);
const type = (tab, source, more = {}) => tab.put({ id, source, game: null, ...more });
/** What a tab that opened now would find. */
const stored = () =>
  openTab()
    .list()
    .map(({ source }) => source)
    .sort();

it('keeps one script however often it is put, with what it last said of itself', () => {
  const tab = openTab();
  type(tab, 'a', { game });
  type(tab, 'ab');
  expect(openTab().list()).toMatchObject([{ id, source: 'ab', game }]);
  expect(openTab('guest').list()).toEqual([]);
});

it('keeps a script in the page while storage is full, and says so', () => {
  const tab = openTab();
  type(tab, 'a');
  full = true;
  type(tab, 'ab');
  expect([tab.atRisk.value, tab.find(id).source, stored()]).toEqual([true, 'ab', ['a']]);
  full = false;
  type(tab, 'abc');
  expect([tab.atRisk.value, stored()]).toEqual([false, ['abc']]);
});

it('counts a script among what a logout would lose, and deletes its saves with it and no others', () => {
  const locker = new Locker(null);
  type(locker.scripts, 'a');
  locker.saves.put(saveOf(2, {}, { ...WIN, game: gameIdOf(id) }));
  locker.saves.put(saveOf(3, {}));
  expect(locker.countUnsent()).toBe(3);
  locker.scripts.remove(id);
  expect([locker.scripts.list(), locker.saves.list().map((save) => save.id)]).toEqual([[], [idOf(3)]]);
  expect(locker.countUnsent()).toBe(1);
  locker.close();
});

describe('two tabs', () => {
  function bothOpen() {
    const [first, second] = [openTab(), openTab()];
    type(first, 'start');
    second.find(id);
    type(first, 'first');
    return second;
  }

  it('keep both versions if both edit', () => {
    const second = bothOpen();
    type(second, 'second');
    type(second, 'second again');
    expect(stored()).toEqual(['first', 'second again']);
  });

  it('keep one if the second carries on from the first', () => {
    type(bothOpen(), 'second', { from: 'first' });
    expect(stored()).toEqual(['second']);
  });

  it('keep the edit if the other only runs the old text', () => {
    type(bothOpen(), 'start', { game });
    expect(stored()).toEqual(['first']);
  });
});

describe('hearing from the server', () => {
  function synced() {
    const tab = openTab();
    type(tab, 'start');
    const [sent] = tab.unsent();
    tab.receive(sent);
    expect(tab.unsent()).toEqual([]);
    const edits = { ...sent.edits, [ELSEWHERE]: 1 };
    return { tab, edited: scriptOf(1, edits, 'theirs'), deleted: { format: 1, id, edits, source: null } };
  }

  it('follows an edit or a deletion made elsewhere', () => {
    const { tab, edited, deleted } = synced();
    tab.receive(edited);
    expect(stored()).toEqual(['theirs']);
    tab.receive({ ...deleted, edits: { ...edited.edits, [ELSEWHERE]: 2 } });
    expect([stored(), tab.unsent()]).toEqual([[], []]);
  });

  it('keeps both when both were edited, once however often it hears, and sends both', () => {
    const { tab, edited } = synced();
    type(tab, 'mine');
    tab.receive(edited);
    tab.receive(edited);
    expect(stored()).toEqual(['mine', 'theirs']);
    expect(tab.unsent()).toHaveLength(2);
    expect(tab.find(id).source).toBe('mine');
    expect(carriesOn(tab.find(id), edited)).toBe(true);
  });

  it('keeps a version that arrived behind an open editor', () => {
    const { tab, edited } = synced();
    tab.receive(edited);
    type(tab, 'mine');
    expect(stored()).toEqual(['mine', 'theirs']);
  });

  it.each(['before', 'after'])('lets an edit outlive a deletion that it hears of %s', (when) => {
    const { tab, deleted } = synced();
    if (when === 'before') tab.receive(deleted);
    type(tab, 'mine');
    tab.receive(deleted);
    expect(stored()).toEqual(['mine']);
    expect(carriesOn(tab.find(id), deleted)).toBe(true);
  });

  it('brings back a script that was deleted here but edited elsewhere', () => {
    const { tab, edited } = synced();
    tab.remove(id);
    tab.receive(edited);
    expect(stored()).toEqual(['theirs']);
  });
});
