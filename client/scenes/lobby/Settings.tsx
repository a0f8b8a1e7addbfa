import type { ListedPack } from '../../../shared/protocol/packs.ts';
import { LIVES, type RoomSettings } from '../../../shared/riddler/settings.ts';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { useRoom } from '../../room/context.ts';
import { text } from '../../text/index.ts';
import { Choice } from '../../ui/Choice.tsx';
import { PackChoice } from './PackChoice.tsx';

const TIME_LIMITS = [20, 45, 90];

/** What will be played, and how. The host chooses; the others read. */
export function Settings({ view, packs }: { view: ViewAt<'lobby'>; packs: readonly ListedPack[] }) {
  const words = text().lobby;
  const { title, lang, ladder } = view.pack;
  return (
    <div class="lobby-settings">
      {view.you.host ? (
        <>
          <PackChoice view={view} packs={packs} />
          <Choices view={view} />
        </>
      ) : (
        <>
          <h2>
            <span lang={lang}>{title}</span> <span class="soft">{words.levels(ladder.length)}</span>
          </h2>
          <p class="soft" lang={lang}>
            {[...new Set([ladder[0], ladder.at(-1)])].join(' – ')}
          </p>
          <p>{words.settings(view.settings)}</p>
          <p class="lobby-rules soft">{words.rules}</p>
        </>
      )}
    </div>
  );
}

/** The same in one line, which leaves a projector's page to the invitation. */
export function Summary({ view: { pack, settings } }: { view: ViewAt<'lobby'> }) {
  const words = text().lobby;
  return (
    <p class="lobby-summary soft">
      <span lang={pack.lang}>{pack.title}</span> · {words.levels(pack.ladder.length)} · {words.settings(settings)}
    </p>
  );
}

function Choices({ view: { code, settings } }: { view: ViewAt<'lobby'> }) {
  const { visit } = useRoom();
  const words = text().lobby;
  // A choice shows at once, and does not spring back while it is on its way.
  const changes = visit.unsent.value.map((command) => command.name === 'room:configure' && command.input.settings);
  const chosen: RoomSettings = Object.assign({}, settings, ...changes);
  const change = (some: Partial<RoomSettings>) =>
    visit.command({ name: 'room:configure', input: { code, settings: some } });
  return (
    <>
      <Choice
        label={words.timeLimit}
        options={[...TIME_LIMITS, null].map((value) => ({ value, label: value?.toString() ?? words.noLimit }))}
        value={chosen.timeLimitSeconds}
        onChange={(timeLimitSeconds) => change({ timeLimitSeconds })}
      />
      <Choice
        label={words.lives}
        options={LIVES.map((value) => ({ value, label: value === 1 ? words.knockout : String(value) }))}
        value={chosen.lives}
        onChange={(lives) => change({ lives })}
      />
    </>
  );
}
