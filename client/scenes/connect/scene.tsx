import { signal } from '@preact/signals';
import { FIRST_PACK_IDS } from '../../../shared/riddler/selection.ts';
import { type Handoff, roomHandoff } from '../../app/handoff.ts';
import { type PacketHandlers, UNREACHABLE } from '../../app/packets.ts';
import { ParlourScene } from '../../app/scene.ts';
import { signedIn, signIn, signOut } from '../../app/signed-in.ts';
import { WALL } from '../../art/palette.ts';
import { keptCoat } from '../../entrance/last-guest.ts';
import { DraftStore } from '../../packs/draft-store.ts';
import { bringGuestGames, countGuestGames, finishLogout, prepareLogout } from '../../saves/player.ts';
import { pageLanguage } from '../../text/index.ts';
import { forgetHostingKey, hostingKey } from './hosting-key.ts';
import { type Arrival, advance, attemptOf, begin, type Effect, type Phase, type Step } from './phases.ts';
import { type Question, Waiting } from './Waiting.tsx';

/** Most visits are over sooner than this. They leave the caller's picture up, and show nothing of their own. */
const UNSEEN_MS = 300;
/** A remembered player waits no longer than this for a server that hangs. Syncing finds out if the login has ended. */
const RESUME_MS = 4000;

/** Reaches the parlour's server or one room. It turns packets into the phase machine's arrivals, and obeys it. */
export class ConnectScene extends ParlourScene<'connect'> {
  #phase: Phase = { at: 'over' };
  /** The unsaved packs of the account that is logging out. */
  #drafts?: DraftStore;
  readonly #question = signal<Question | null>(null);

  override readonly packets: PacketHandlers = {
    '/api/session/resume': ({ reply }) => this.#hear({ is: 'greeting', reply, remembered: signedIn.value !== null }),
    'link:up': () => this.#hear({ is: 'link', up: true }),
    'link:down': () => this.#hear({ is: 'link', up: false }),
    'account:login': ({ reply }) => this.#hear({ is: 'ticket', reply }),
    'account:create': ({ reply }) => this.#hear({ is: 'ticket', reply }),
    '/api/session/start': ({ reply }) => this.#hear({ is: 'cookie', reply }),
    'room:host': ({ reply }) => this.#hear({ is: 'seat', reply }),
    'room:join': ({ reply }) => this.#hear({ is: 'seat', reply }),
    '/api/session/end': ({ reply }) => this.#hear({ is: 'farewell', reply }),
  };

  protected enter(): void {
    const { signal, stage, handoff } = this;
    const cancel = (): void => this.#hear({ is: 'cancel' });
    const answer = (yes: boolean): void => {
      this.#question.value = null;
      this.#hear({ is: 'answer', yes });
    };
    addEventListener('keydown', (event) => event.key === 'Escape' && cancel(), { signal });
    // Going Back, or leaving the page, must void a ticket just as Cancel does.
    signal.addEventListener('abort', cancel);
    addEventListener('pagehide', cancel, { signal });

    const release = stage.hold();
    stage.after(UNSEEN_MS, () => {
      this.show(
        <Waiting target={handoff.target} question={this.#question} onAnswer={answer} onCancel={cancel} />,
        WALL,
      );
      release();
    });
    if (handoff.target.kind === 'resume' && signedIn.value) {
      stage.after(RESUME_MS, () => this.#hear({ is: 'greeting', reply: UNREACHABLE, remembered: true }));
    }
    this.#take(begin(handoff.target));
  }

  /** Ending the scene cancels a login, and its account may exist by now, so that one is not tried again unasked. */
  override suspend(): Handoff {
    const { caller, target } = this.handoff;
    return 'password' in target ? { ...caller, setback: { failure: null, attempt: attemptOf(target) } } : this.handoff;
  }

  #hear(arrival: Arrival): void {
    this.#take(advance(this.handoff.target, this.#phase, arrival));
  }

  #take({ phase, effects }: Step): void {
    this.#phase = phase;
    for (const effect of effects) this.#perform(effect);
  }

  #perform(effect: Effect): void {
    const { site, handoff } = this;
    switch (effect.do) {
      case 'greet':
        this.post('/api/session/resume', {});
        break;
      case 'open-link':
        site.connection.open();
        break;
      case 'close-link':
        site.connection.close();
        break;
      case 'ask':
        void this.#ask();
        break;
      case 'trade':
        this.post('/api/session/start', { ticket: effect.ticket, remember: effect.remember });
        break;
      case 'void':
        this.post('/api/session/cancel', { ticket: effect.ticket });
        break;
      case 'end-login':
        this.post('/api/session/end', { everywhere: 'everywhere' in handoff.target && handoff.target.everywhere });
        break;
      case 'sign-in':
        signIn(effect.account, effect.remember);
        break;
      case 'sign-out':
        signOut();
        break;
      case 'sync':
        void this.#sync();
        break;
      case 'warn':
        this.#question.value = { about: 'unsent', ...effect.unsent };
        break;
      case 'forget':
        finishLogout();
        void this.#drafts?.erase();
        break;
      case 'offer':
        void this.#offer();
        break;
      case 'bring-games':
        void bringGuestGames().then(() => this.#hear({ is: 'brought' }));
        break;
      case 'follow':
        if ('followUp' in handoff) site.go(handoff.followUp);
        break;
      case 'enter':
        forgetHostingKey();
        // The invitation has been taken up, so leaving the room must not lead back to it.
        site.go(roomHandoff(effect.view, { scene: handoff.caller.scene }));
        break;
      case 'return':
        site.go({ ...handoff.caller, setback: { failure: effect.failure, attempt: attemptOf(handoff.target) } });
        break;
    }
  }

  async #sync(): Promise<void> {
    if (signedIn.value) this.#drafts = new DraftStore(signedIn.value.id);
    const [games, drafts = []] = await Promise.all([prepareLogout(), this.#drafts?.all()]);
    this.#drafts?.close();
    this.#hear({ is: 'synced', unsent: { games, packs: drafts.length } });
  }

  async #offer(): Promise<void> {
    const games = await countGuestGames();
    if (games > 0) this.#question.value = { about: 'guestGames', games };
    else this.#hear({ is: 'answer', yes: false });
  }

  async #ask(): Promise<void> {
    const { target } = this.handoff;
    // A room's packets follow the reply at once, so its scenes must be here before the request goes.
    if (target.kind === 'host' || target.kind === 'join') {
      if (!(await this.site.fetchRiddler())) return this.#hear({ is: 'seat', reply: UNREACHABLE });
      if (this.signal.aborted) return;
    }
    if (target.kind === 'login' || target.kind === 'create') {
      this.send(`account:${target.kind}`, { name: target.name, password: target.password });
    } else if (target.kind === 'host') {
      const { kind, coat = keptCoat(), ...hosting } = target;
      const pack = hosting.pack ?? FIRST_PACK_IDS[pageLanguage()];
      this.send('room:host', { ...hosting, pack, coat, key: hostingKey(hosting) });
    } else if (target.kind === 'join') {
      const { code, name, coat = keptCoat(), as } = target;
      this.send('room:join', { code, name, coat, watch: as === 'watcher', screen: as === 'screen' });
    }
  }
}
