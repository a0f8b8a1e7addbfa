import { PACK_LIMITS } from '../../../shared/riddler/pack.ts';
import { blankLevel, countIn, halfOf, type LevelDraft, writtenIn } from '../../packs/draft.ts';
import { levelFaults } from '../../packs/faults.ts';
import { newId } from '../../saves/ids.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Field } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { complaint } from './complaint.ts';
import type { Editing } from './editing.ts';
import { changeLevel, moveLevel } from './edits.ts';
import { newLevelName } from './level-name.ts';

/** The choice of a level, and that level's settings. */
export function Levels({ editing }: { editing: Editing }) {
  const words = text().editor;
  const { draft, cursor } = editing;
  const { levels } = draft;
  const at = cursor.levelIn(draft);
  const level = levels[at];
  if (!level) return null;

  function add() {
    const first = newId();
    editing.change({ ...draft, levels: [...levels, blankLevel(newLevelName(levels.length, draft.lang), first)] });
    cursor.show(editing.draft, levels.length, first);
  }
  function move(to: number) {
    editing.change(moveLevel(draft, at, to));
    cursor.show(editing.draft, to);
  }
  const remove = () => editing.change({ ...draft, levels: levels.toSpliced(at, 1) }, 'level');

  return (
    <Panel class="editor-panel">
      <div class="editor-head">
        <div>
          <h2>{words.levels}</h2>
          <p class="field-hint">{words.levelsAre}</p>
        </div>
        <Button size="bar" icon="plus" aria-disabled={levels.length >= PACK_LIMITS.levels} onClick={add}>
          {words.addLevel}
        </Button>
      </div>
      {levels.length > 1 && (
        <Choice
          labelHidden
          label={words.levels}
          options={levels.map(({ name }, value) => ({ value, label: `${value + 1}. ${name}` }))}
          value={at}
          onChange={(next) => cursor.show(draft, next)}
        />
      )}
      <Settings editing={editing} level={level} at={at} />
      <div class="editor-head">
        <Checkbox
          label={words.shuffle}
          checked={level.shuffle}
          onChange={() => editing.change(changeLevel(draft, at, ({ shuffle }) => ({ shuffle: !shuffle })))}
        />
        {levels.length > 1 && (
          <div class="button-row">
            <Button size="bar" icon="back" aria-disabled={at === 0} onClick={() => move(at - 1)}>
              {words.earlier}
            </Button>
            <Button size="bar" icon="forward" aria-disabled={at === levels.length - 1} onClick={() => move(at + 1)}>
              {words.later}
            </Button>
            <Button size="bar" icon="trash" onClick={remove}>
              {words.removeLevel}
            </Button>
          </div>
        )}
      </div>
    </Panel>
  );
}

function Settings({ editing, level, at }: { editing: Editing; level: LevelDraft; at: number }) {
  const words = text().editor;
  const faults = levelFaults(level);
  const written = writtenIn(level).length;
  const bound = (name: 'name' | 'ask' | 'pass') => ({
    value: level[name],
    error: complaint(editing, faults[name]),
    onInput: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
      editing.change(changeLevel(editing.draft, at, () => ({ [name]: value }))),
  });
  const half = halfOf(countIn(level.ask) || written);
  return (
    <div class="editor-fields">
      <Field label={words.levelName} {...bound('name')} />
      <Field
        label={words.ask}
        class="editor-narrow"
        inputMode="numeric"
        placeholder={words.askAll(written)}
        {...bound('ask')}
      />
      <Field
        label={words.pass}
        class="editor-narrow"
        inputMode="numeric"
        placeholder={words.passHalf(half)}
        {...bound('pass')}
      />
    </div>
  );
}
