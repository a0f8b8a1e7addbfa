import { describe, expect, it } from 'vitest';
import { SCRIPT_LIMITS } from '../../shared/protocol/saves.ts';
import { gameIdOf } from '../../shared/saves/script.ts';
import { idOf, saveOf, scriptOf, WIN } from '../../shared/saves/testing/samples.ts';
import { MAX_SCRIPT_LENGTH } from '../../shared/solitaire/scripts/module.ts';
import { openParlour } from '../testing/test-parlour.ts';
import { SCRIPT_PAGE } from './store.ts';

const [PHONE, LAPTOP] = [idOf(0xa), idOf(0xb)];
const deleted = (number, edits) => ({ format: 1, id: idOf(number), edits, source: null });

async function author(parlour, name = 'Hana') {
  const browser = parlour.browser();
  const { id: account } = await browser.signUp(name);
  return {
    account,
    browser,
    send: (script, as = account) => browser.post('/api/saves/script', JSON.stringify({ account: as, script })),
    sync: (input = {}) => browser.post('/api/saves/sync', { account, since: 0, saves: [], finished: [], ...input }),
  };
}

describe('an account’s scripts', () => {
  it('keeps the text exactly, and never runs it', async () => {
    const { send, sync } = await author(await openParlour());
    const script = scriptOf(1, { [PHONE]: 1 }, "globalThis.ranOnServer = true; // \0 \ud800 猫 '); </script>");
    expect(await send(script)).toEqual({ ok: true, script });
    const record = { ...WIN, game: gameIdOf(script.id) };
    const { scripts } = await sync({ finished: [{ id: idOf(2), finishedAt: 1, record, won: true }] });
    expect(scripts).toEqual([script]);
    expect(globalThis).not.toHaveProperty('ranOnServer');
  });

  it('replaces a script only with one that has seen all of its edits', async () => {
    const { send } = await author(await openParlour());
    const second = scriptOf(1, { [PHONE]: 2 }, 'second');
    await send(second);
    for (const edits of [{ [PHONE]: 1 }, { [PHONE]: 2 }, { [PHONE]: 1, [LAPTOP]: 5 }]) {
      expect((await send(scriptOf(1, edits, 'other'))).script).toEqual(second);
      expect((await send(deleted(1, edits))).script).toEqual(second);
    }
    const third = scriptOf(1, { [PHONE]: 2, [LAPTOP]: 1 }, 'third');
    expect((await send(third)).script).toEqual(third);
  });

  it('tells other devices of a deletion, which an old copy cannot undo', async () => {
    const { send, sync } = await author(await openParlour());
    await send(scriptOf(1, { [PHONE]: 1 }));
    const { cursor } = await sync();
    const gone = deleted(1, { [PHONE]: 2 });
    await send(gone);
    await send(scriptOf(1, { [PHONE]: 1 }));
    await send(deleted(2, { [PHONE]: 2 }));
    expect((await sync({ since: cursor })).scripts).toEqual([gone]);
  });

  it('hands them out a page at a time, missing none of them and no save', async () => {
    const { send, sync } = await author(await openParlour());
    const numbers = Array.from({ length: 2 * SCRIPT_PAGE + 1 }, (_, index) => index + 1);
    for (const number of numbers) {
      await send(scriptOf(number, { [PHONE]: 1 }));
      await sync({ saves: [saveOf(number, { [PHONE]: 1 })] });
    }
    const pages = [await sync()];
    while (pages.at(-1).more) pages.push(await sync({ since: pages.at(-1).cursor }));
    expect(pages).toHaveLength(3);
    for (const kind of ['scripts', 'saves'])
      expect(pages.flatMap((page) => page[kind].map(({ id }) => id))).toEqual(numbers.map(idOf));
  });

  it('shows them to nobody else', async () => {
    const parlour = await openParlour();
    const [hana, kenji] = [await author(parlour), await author(parlour, 'Kenji')];
    const hers = scriptOf(1, { [PHONE]: 5 }, 'hers');
    const his = scriptOf(1, { [PHONE]: 1 }, 'his');
    await hana.send(hers);
    expect((await kenji.sync()).scripts).toEqual([]);
    expect((await kenji.send(his)).script).toEqual(his);
    const refused = { ok: false, error: 'not-signed-in' };
    expect(await kenji.send(his, hana.account)).toEqual(refused);
    expect(await kenji.sync({ account: hana.account })).toEqual(refused);
    const asGuest = JSON.stringify({ account: hana.account, script: his });
    expect(await parlour.browser().post('/api/saves/script', asGuest)).toEqual(refused);
    expect((await hana.sync()).scripts).toEqual([hers]);
  });

  it('takes the longest script in any alphabet, and refuses a longer one or a damaged upload', async () => {
    const { send, browser } = await author(await openParlour());
    const ofText = (source) => send(scriptOf(1, { [PHONE]: 1 }, source));
    expect(await ofText('x'.repeat(MAX_SCRIPT_LENGTH + 1))).toEqual({ ok: false, error: 'bad-request' });
    expect(await ofText('x'.repeat(SCRIPT_LIMITS.bytes))).toEqual({ ok: false, error: 'too-large' });
    expect(await browser.post('/api/saves/script', '{"account":')).toEqual({ ok: false, error: 'bad-request' });
    expect((await ofText('猫'.repeat(MAX_SCRIPT_LENGTH))).script.source).toHaveLength(MAX_SCRIPT_LENGTH);
  });

  it('keeps the text of a script whose picture is damaged', async () => {
    const { send } = await author(await openParlour());
    const script = scriptOf(1, { [PHONE]: 1 });
    expect((await send({ ...script, game: { info: 7 } })).script).toEqual(script);
  });

  it('takes no new script once full, but still edits, and a deletion makes room', async () => {
    const { send } = await author(await openParlour());
    for (let number = 1; number <= SCRIPT_LIMITS.perAccount; number++) await send(scriptOf(number, { [PHONE]: 1 }));
    const extra = scriptOf(999, { [PHONE]: 1 });
    expect(await send(extra)).toEqual({ ok: true, script: null });
    expect((await send(scriptOf(1, { [PHONE]: 2 }, 'edited'))).script.source).toBe('edited');
    await send(deleted(2, { [PHONE]: 2 }));
    expect((await send(extra)).script).toEqual(extra);
  });
});

it('takes the device’s word for a script’s game, and for no other', async () => {
  const { sync } = await author(await openParlour());
  const claim = { finishedAt: 1, won: true, score: 12, fingerprint: 7 };
  const record = { ...WIN, game: gameIdOf(idOf(9)), moves: ['stock'] };
  const { results, refused } = await sync({
    finished: [
      { ...claim, id: idOf(1), record },
      { ...claim, id: idOf(2), record: { ...record, game: 'klondike' } },
      { ...claim, id: idOf(3), record: { ...record, game: 'script-klondike' } },
      { ...claim, id: idOf(4), record: { ...record, moves: [] } },
      { ...claim, id: idOf(5), record: { ...record, game: 'klondike', moves: [], helped: true } },
    ],
  });
  expect(results).toMatchObject([
    { ...claim, game: record.game, moves: 1 },
    { game: 'klondike', won: false, score: 0 },
    { game: 'klondike', won: false, moves: 0, helped: true },
  ]);
  expect(refused.map(({ id }) => id)).toEqual([idOf(3), idOf(4)]);
});
