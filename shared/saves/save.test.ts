import fc from 'fast-check';
import { expect, it } from 'vitest';
import { editedBy } from './edits.ts';
import { supersedes, whichToKeep } from './save.ts';
import { after, saveOf } from './testing/samples.ts';

const cleared = (edits) => ({ ...saveOf(1, edits), record: null });

it('takes a save that was played on elsewhere, even if that play was an undo', () => {
  expect(whichToKeep(saveOf(1, { a: 3 }, after(3)), saveOf(1, { a: 3, b: 1 }, after(2)))).toBe('theirs');
});

it('does not take its own earlier copy, whose receipt was lost, for another device’s', () => {
  expect(whichToKeep(saveOf(1, { a: 3 }, after(3)), saveOf(1, { a: 2 }, after(2)))).toBe('mine');
});

it('keeps both if each has moves that the other lacks, and one if they made the same', () => {
  expect(whichToKeep(saveOf(1, { a: 2 }, after(2)), saveOf(1, { a: 1, b: 2 }, after(3)))).toBe('both');
  expect(whichToKeep(saveOf(1, { a: 2 }, after(2)), saveOf(1, { a: 1, b: 1 }, after(2)))).toBe('theirs');
});

it('lets a save be cleared away only by a device that had seen all of it', () => {
  expect(whichToKeep(saveOf(1, { a: 2 }), cleared({ a: 2, b: 1 }))).toBe('theirs');
  expect(whichToKeep(saveOf(1, { a: 3 }), cleared({ a: 2, b: 1 }))).toBe('both');
  expect(whichToKeep(cleared({ a: 3 }), saveOf(1, { a: 2, b: 1 }))).toBe('theirs');
});

it('keeps thinking time, which never outweighs a move', () => {
  const thought = saveOf(1, { a: 1 }, { ...after(1), elapsedMs: 900_000 });
  expect(whichToKeep(thought, saveOf(1, { a: 1 }))).toBe('mine');
  expect(whichToKeep(thought, saveOf(1, { a: 1, b: 1 }, after(2)))).toBe('theirs');
});

it('loses no move and leaves every device alike, whoever plays and syncs when, and whichever replies are lost', () => {
  const step = fc.record({
    device: fc.nat(2),
    does: fc.constantFrom('move', 'move', 'sync', 'lose reply'),
    pick: fc.nat(9),
  });
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const first = saveOf(0, {}, after(0));
    const server = new Map([[first.id, first]]);
    const devices = [0, 1, 2].map(() => new Map(server));
    const made = [];
    let forks = 0;

    function sync(device, heard = true) {
      for (const [id, slot] of device) if (supersedes(slot, server.get(id))) server.set(id, slot);
      for (const [id, theirs] of heard ? server : []) {
        const keep = whichToKeep(device.get(id), theirs);
        if (keep === 'both') device.set(`fork ${++forks}`, { ...device.get(id), id: `fork ${forks}` });
        if (keep !== 'mine') device.set(id, theirs);
      }
    }

    for (const { device: name, does, pick } of steps) {
      const device = devices[name];
      if (does !== 'move') sync(device, does === 'sync');
      else {
        const save = [...device.values()][pick % device.size];
        made.push(`move ${made.length}`);
        const record = { ...save.record, moves: [...save.record.moves, made.at(-1)] };
        device.set(save.id, { ...save, edits: editedBy(String(name), save.edits), record });
      }
    }
    for (const device of [...devices, ...devices, ...devices]) sync(device);

    const lines = (holder) => [...holder.values()].map(({ id, record }) => `${id}: ${record.moves}`).sort();
    for (const device of devices) expect(lines(device)).toEqual(lines(server));
    expect(new Set([...server.values()].flatMap(({ record }) => record.moves))).toEqual(new Set(made));
    const movers = new Set(steps.filter(({ does }) => does === 'move').map(({ device }) => device));
    if (movers.size === 1) expect(forks).toBe(0);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});
