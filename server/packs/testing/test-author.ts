import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { uploadOf } from '../../../shared/protocol/packs.ts';
import { packFormat } from '../../../shared/riddler/pack.ts';

export const newPackId = () => randomBytes(12).toString('hex');

/** A pack of one level. */
export const packOf = (title, riddles) => packFormat.parse({ title, levels: [{ name: 'Only', riddles }] });

/** A browser signed in to a new account, with the pack routes to hand. */
export async function newAuthor(parlour, name) {
  const browser = parlour.browser();
  const account = (await browser.signUp(name)).id;
  const save = (id, pack, base = null) => browser.post('/api/packs/save', uploadOf(pack, { account, id, base }));
  return {
    browser,
    account,
    save,
    read: (id) => browser.post('/api/packs/read', { account, id }),
    remove: (id) => browser.post('/api/packs/delete', { account, id }),
    /** Saves a new pack. A refusal fails the test. */
    async create(pack) {
      const id = newPackId();
      const reply = await save(id, pack);
      expect(reply).toMatchObject({ ok: true });
      return { id, revision: reply.revision };
    },
  };
}
