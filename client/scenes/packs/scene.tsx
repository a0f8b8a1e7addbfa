import { computed, signal } from '@preact/signals';
import type { ListedPack } from '../../../shared/protocol/packs.ts';
import { IMPORT_LIMITS } from '../../../shared/riddler/import/limits.ts';
import type { Pack } from '../../../shared/riddler/pack.ts';
import { download } from '../../app/download.ts';
import type { Handoff } from '../../app/handoff.ts';
import { type Failure, type PacketHandlers, UNREACHABLE } from '../../app/packets.ts';
import { AuthorScene } from '../../packs/author-scene.tsx';
import { copyOf } from '../../packs/copy.ts';
import type { Unsaved } from '../../packs/draft-store.ts';
import type { OwnPacks } from '../../packs/own-packs.ts';
import { newId } from '../../saves/ids.ts';
import { text } from '../../text/index.ts';
import { entriesOf } from './entries.ts';
import { type News, Packs } from './Packs.tsx';
import type { Entry, PacksSite } from './site.ts';

const ASK_AGAIN_MS = 2000;

/** The packs that an account can host, and the ways to add to them. */
export class PacksScene extends AuthorScene<'packs'> {
  readonly #listed = signal<readonly ListedPack[] | null>(null);
  readonly #drafts = signal<readonly Unsaved[]>([]);
  readonly #news = signal<News | null>(null);

  override readonly packets: PacketHandlers = {
    ...this.authorPackets,
    'link:up': () => {
      if (this.#news.value?.about === UNREACHABLE.error) this.#news.value = null;
      this.send('pack:list', {});
    },
    'link:down': () => this.failed(UNREACHABLE),
    'pack:list': ({ reply }) => {
      if (reply.ok) this.#listed.value = reply.packs;
      else this.stage.after(ASK_AGAIN_MS, () => this.send('pack:list', {}));
    },
  };

  protected here(): Handoff<'packs'> {
    return { scene: 'packs', room: this.handoff.room };
  }

  protected failed(failure: Failure): void {
    this.#news.value = { tone: 'error', about: failure.error, message: text().failure(failure) };
  }

  protected overlay(packs: OwnPacks) {
    const { room, setback } = this.handoff;
    const site: PacksSite = {
      backChosen: () => this.returnToRoom(),
      newChosen: () => this.site.go({ scene: 'editor', pack: newId(), room, fresh: true }),
      hostChosen: ({ id }) => this.play(id),
      editChosen: ({ id }) => this.site.go({ scene: 'editor', pack: id, room }),
      copyChosen: (entry) => void this.#copy(packs, entry),
      exportChosen: (entry) => void this.#export(packs, entry),
      deleteChosen: (entry) => void this.#delete(packs, entry),
      imported: (id, pack) => this.#add(packs, id, pack),
    };
    if (setback?.failure) this.failed(setback.failure);
    void this.#findDrafts(packs);
    const entries = computed(() => this.#listed.value && entriesOf(this.#listed.value, this.#drafts.value));
    return <Packs room={room} entries={entries} news={this.#news} site={site} />;
  }

  async #findDrafts(packs: OwnPacks): Promise<void> {
    this.#drafts.value = await packs.drafts.all();
  }

  #succeeded(message: string): void {
    this.#news.value = { tone: 'success', message };
    this.send('pack:list', {});
  }

  async #add(packs: OwnPacks, id: string, pack: Pack): Promise<Failure | null> {
    const reply = await packs.save(id, pack);
    if (!reply.ok) return reply;
    this.#succeeded(text().packs.saved(pack.title));
    return null;
  }

  async #copy(packs: OwnPacks, { id }: Entry): Promise<void> {
    const found = await packs.read(id);
    const failure = found.ok ? await this.#add(packs, newId(), copyOf(found.pack)) : found;
    if (failure) this.failed(failure);
  }

  async #export(packs: OwnPacks, { id }: Entry): Promise<void> {
    const found = await packs.read(id);
    if (!found.ok) return this.failed(found);
    // Indenting must not be what makes a file too large to import again.
    const indented = JSON.stringify(found.pack, null, 2);
    const content = new Blob([indented]).size < IMPORT_LIMITS.bytes ? indented : JSON.stringify(found.pack);
    download(`${found.pack.title}.json`, 'application/json', `${content}\n`);
  }

  async #delete(packs: OwnPacks, { id, title }: Entry): Promise<void> {
    const reply = await packs.remove(id);
    if (!reply.ok) return this.failed(reply);
    this.#succeeded(text().packs.deleted(title));
    await this.#findDrafts(packs);
  }
}
