// How long a live room waits while another host saves, chooses and plays the largest pack that can be imported.
import { randomBytes } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import { Parlour } from '../e2e/support/server.ts';
import { uploadOf } from '../shared/protocol/packs.ts';
import { importPack } from '../shared/riddler/import/import-pack.ts';
import { IMPORT_LIMITS } from '../shared/riddler/import/limits.ts';
import type { Pack } from '../shared/riddler/pack.ts';
import { type Comparison, compare, interleave } from './comparison.ts';
import { Visitor } from './visitor.ts';

const ROUNDS = 5;
/** The slowest reply falls at most this far short of the longest stall. */
const PROBE_GAP_MS = 10;
/** The probes take turns over several sockets, to stay within the rate limit of each. */
const PROBING_TABS = 5;
const QUIET_MS = 500;

function largestPack(): Pack {
  const row = (n: number) => `Question ${n} ${'word '.repeat(98)}?,answer ${n},${1 + (n % 5)}`;
  const rows = Array.from({ length: IMPORT_LIMITS.questions }, (_, n) => row(n));
  const imported = importPack(['question,answer,level', ...rows].join('\n'));
  if (!imported.ok) throw new Error('The largest file was refused.');
  return imported.pack;
}

/** The slowest reply to a command that the room must commit, sent again and again until `work` is done. */
async function worstReply(tabs: Visitor[], code: string, work: () => Promise<unknown>): Promise<number> {
  let working = true;
  const done = work().finally(() => {
    working = false;
  });
  let worst = 0;
  for (let sent = 0; working; sent++) {
    const began = performance.now();
    await tabs[sent % tabs.length]?.request('room:lock', { code, locked: sent % 2 === 0 });
    worst = Math.max(worst, performance.now() - began);
    await Promise.race([done, wait(PROBE_GAP_MS)]);
  }
  await done;
  return worst;
}

/** The least that a server could spend on a pack if it took it in and stored it in one step. */
function copyTime(pack: Pack): number {
  const began = performance.now();
  JSON.parse(JSON.stringify(pack));
  return performance.now() - began;
}

export default async function* packs(): AsyncIterable<Comparison> {
  const parlour = await new Parlour().start();
  const visitors: Visitor[] = [];
  try {
    const [player, author] = await Promise.all([Visitor.guest(parlour.url), Visitor.signedUp(parlour.url, 'Hana')]);
    const tabs = Array.from({ length: PROBING_TABS }, () => player.newTab());
    visitors.push(player, author, ...tabs);
    const { code } = (await player.request('room:host', { name: 'Tom', settings: { timeLimitSeconds: null } })).view;
    await player.request('room:start', { code });
    const pack = largestPack();

    /** Each is a new pack, so that the server has none of it to hand. */
    async function prepare() {
      const id = randomBytes(12).toString('hex');
      const upload = Buffer.from(uploadOf({ ...pack, title: id }, { account: author.account, id, base: null }));
      const room = { code: (await author.request('room:host', {})).view.code };
      const riddle = { ...room, level: 1, number: 1 };
      return async () => {
        await author.post('/api/packs/save', upload);
        await author.request('room:choose-pack', { ...room, pack: id });
        await author.request('room:choose-pack', { ...room, pack: id, firstLevel: 2 });
        await author.request('room:start', room);
        await author.request('room:answer', { ...riddle, text: 'a candle' });
        await author.request('room:rule', { ...riddle, text: 'a candle', accept: true });
        await author.request('room:continue', riddle);
      };
    }

    const samples = await interleave(ROUNDS, ['quiet', 'busy', 'copy'], async (state) => {
      if (state === 'copy') return copyTime(pack);
      return worstReply(tabs, code, state === 'busy' ? await prepare() : () => wait(QUIET_MS));
    });
    const what = 'a room’s slowest reply while the largest pack is saved, chosen and taught';
    yield compare(
      { what: `${what}, to one copy of it through JSON`, unit: 'ms', limit: 5 },
      samples('busy'),
      samples('copy'),
    );
    yield compare(
      { what: 'the same, to its slowest on a quiet server', unit: 'ms' },
      samples('busy'),
      samples('quiet'),
    );
  } finally {
    for (const visitor of visitors) visitor.close();
    await parlour.dispose();
  }
}
