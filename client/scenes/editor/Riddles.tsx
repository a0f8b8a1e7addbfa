import { useLayoutEffect, useRef } from 'preact/hooks';
import { PACK_LIMITS } from '../../../shared/riddler/pack.ts';
import { answersOf, blankRiddle } from '../../packs/draft.ts';
import { anyIn, levelFaults, riddleFaults } from '../../packs/faults.ts';
import { Pager } from '../../packs/Pager.tsx';
import { pageOf } from '../../packs/paging.ts';
import { newId } from '../../saves/ids.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Field, FieldError } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { complaint } from './complaint.ts';
import type { Editing } from './editing.ts';
import { insertRiddle, mentions, type Placed, riddlesOf } from './edits.ts';
import { RiddleForm } from './RiddleForm.tsx';
import type { EditorSite } from './site.ts';
import './riddles.css';

/** Follows the open riddle whenever its `place` changes, and gives it the focus if moving it has dropped that. */
function useOpenInView(place: unknown[]) {
  const list = useRef<HTMLOListElement>(null);
  const shown = useRef(false);
  useLayoutEffect(() => {
    const open = shown.current ? list.current?.querySelector<HTMLElement>('[aria-expanded="true"]') : null;
    shown.current = true;
    if (document.activeElement === document.body) open?.focus({ preventScroll: true });
    open?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, place);
  return list;
}

/** One page of the level's riddles, or of those that a search finds in any level. */
export function Riddles({ editing, site }: { editing: Editing; site: EditorSite }) {
  const words = text().editor;
  const { draft, cursor } = editing;
  const heading = useRef<HTMLHeadingElement>(null);
  const added = useRef<string>(null);
  const at = cursor.levelIn(draft);
  const level = draft.levels[at];
  const list = useOpenInView([cursor.open.value, at, level?.riddles.findIndex(({ id }) => id === cursor.open.value)]);
  if (!level) return null;

  const query = cursor.query.value.trim();
  const all = riddlesOf(draft);
  // The open riddle stays, even once it has been edited so that it no longer matches.
  const isFound = ({ riddle }: Placed) => riddle.id === cursor.open.value || mentions(riddle, query);
  const listed = all.filter((placed) => (query ? isFound(placed) : placed.level === at));
  const { page, items } = pageOf(listed, cursor.page.value);
  const full = all.length >= PACK_LIMITS.riddles;
  const empty = complaint(editing, levelFaults(level).riddles);

  function add() {
    added.current = newId();
    editing.change(insertRiddle(draft, { level: at, index: Infinity }, blankRiddle(added.current)));
    cursor.show(editing.draft, at, added.current);
  }
  function turn(to: number) {
    cursor.page.value = to;
    heading.current?.scrollIntoView();
  }

  return (
    <Panel class="editor-panel">
      <div class="editor-head">
        <h2 ref={heading} tabIndex={-1} class={classes(empty && 'editor-wanted')}>
          {query ? words.found(listed.length) : words.questionsIn(level.name)}
        </h2>
        <Field
          type="search"
          label={words.search}
          labelHidden
          placeholder={words.search}
          value={cursor.query.value}
          onInput={(event) => cursor.search(event.currentTarget.value)}
        />
      </div>
      {empty && <FieldError>{empty}</FieldError>}
      <ol class="editor-riddles" ref={list}>
        {items.map((placed) => (
          <li key={placed.riddle.id}>
            <Summary editing={editing} placed={placed} withLevel={query !== ''} />
            {cursor.open.value === placed.riddle.id && (
              <RiddleForm
                editing={editing}
                placed={placed}
                takesFocus={added.current === placed.riddle.id}
                site={site}
              />
            )}
          </li>
        ))}
      </ol>
      <Pager count={listed.length} page={page} onTurn={turn} />
      <Button icon="plus" aria-disabled={full} onClick={add}>
        {full ? words.full(PACK_LIMITS.riddles) : words.addRiddle}
      </Button>
    </Panel>
  );
}

function Summary({ editing, placed, withLevel }: { editing: Editing; placed: Placed; withLevel: boolean }) {
  const words = text().editor;
  const { riddle, level, index } = placed;
  const { open } = editing.cursor;
  const isOpen = open.value === riddle.id;
  function toggle() {
    open.value = isOpen ? null : riddle.id;
  }
  return (
    <button type="button" class="editor-summary" aria-expanded={isOpen} onClick={toggle}>
      <span class="soft">{withLevel ? `${level + 1}.${index + 1}` : index + 1}</span>
      <span lang={editing.draft.lang}>
        <span>{riddle.question.trim() || words.blank}</span>
        {!isOpen && <span class="editor-answers">{answersOf(riddle).join(' · ')}</span>}
        {!isOpen && anyIn(riddleFaults(riddle)) && <span class="field-error">{words.needsMending}</span>}
      </span>
      <Icon name={isOpen ? 'up' : 'down'} />
    </button>
  );
}
