// Sends an account's scripts to the server. Other devices' come back with the saves.
import { refuse } from '../../shared/protocol/reply.ts';
import { SCRIPT_LIMITS, SYNC_LIMITS, saveRoutes, scriptUpload } from '../../shared/protocol/saves.ts';
import { isScript, type ScriptSlot } from '../../shared/saves/script.ts';
import type { Failure } from '../app/packets.ts';
import { postJson } from '../app/post.ts';
import type { DeviceScripts } from './device-scripts.ts';

const markOf = ({ id, edits }: ScriptSlot): string => JSON.stringify([id, edits]);

/** Deletions make room, and a version that was kept aside must be safe before the one that displaced it is sent. */
const urgency = (slot: ScriptSlot): number => (isScript(slot) ? Object.keys(slot.edits).length : 0);

export class ScriptSender {
  /** Versions that were sent, or are too large to send. One still unsent waits for an edit or the next visit. */
  readonly #dealtWith = new Set<string>();

  constructor(
    private readonly account: string,
    private readonly scripts: DeviceScripts,
    private readonly site: { refused(why: 'scripts-full' | 'script-too-long'): void },
    private readonly life: AbortSignal,
  ) {}

  async sendAll(): Promise<Failure | null> {
    for (let script = this.#next(); script && !this.life.aborted; script = this.#next()) {
      const failure = await this.#send(script);
      if (failure) return failure;
      this.#dealtWith.add(markOf(script));
    }
    return null;
  }

  #next(): ScriptSlot | undefined {
    const waiting = this.scripts.unsent().filter((slot) => !this.#dealtWith.has(markOf(slot)));
    return waiting.sort((a, b) => urgency(a) - urgency(b))[0];
  }

  async #send(script: ScriptSlot): Promise<Failure | null> {
    const upload = { account: this.account, script };
    const body = JSON.stringify(upload);
    const { size } = new Blob([body]);
    if (size > SCRIPT_LIMITS.bytes || !scriptUpload.safeParse(upload).success) {
      this.site.refused('script-too-long');
      return null;
    }
    const reply = await postJson('/api/saves/script', body, {
      keepalive: document.hidden && size <= SYNC_LIMITS.bytes,
    });
    if (!reply.ok) return reply;
    const { data: receipt } = saveRoutes['/api/saves/script'].output.safeParse(reply);
    if (!receipt) return refuse('bad-request');
    if (!receipt.script) this.site.refused('scripts-full');
    else if (!this.life.aborted) this.scripts.receive(receipt.script);
    return null;
  }
}
