import { LIVES, type RoomSettings } from '../../../shared/riddler/settings.ts';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { useRoom } from '../../room/context.ts';
import { text } from '../../text/index.ts';
import { Choice } from '../../ui/Choice.tsx';

const TIME_LIMITS = [20, 45, 90];

/** What will be played, and how. The host chooses; the others read. */
export function Settings({ view }: { view: ViewAt<'lobby'> }) {
  const words = text().lobby;
  return (
    <div class="lobby-settings">
      <h2>
        <span lang={view.pack.lang}>{view.pack.title}</span>{' '}
        <span class="soft">{words.levels(view.pack.ladder.length)}</span>
      </h2>
      {view.you.host ? (
        <Choices view={view} />
      ) : (
        <>
          <p>{words.settings(view.settings)}</p>
          <p class="lobby-rules soft">{words.rules}</p>
        </>
      )}
    </div>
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
