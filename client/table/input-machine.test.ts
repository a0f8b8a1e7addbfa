import { describe, expect, test } from 'vitest';
import { advance, IDLE } from './input-machine.ts';

const hand = { pile: 't1', count: 2 };
const other = { pile: 't2', count: 1 };
const origin = { x: 100, y: 100 };
const [near, far] = [
  { x: 104, y: 104 },
  { x: 130, y: 60 },
];
const by = { x: 30, y: -40 };

const pressed = { is: 'pressed', pointer: 1, origin, hand, grabbable: true };
const stuck = { ...pressed, grabbable: false };
const dragging = { is: 'dragging', pointer: 1, origin, hand, by: { x: 9, y: 0 } };
const selected = { is: 'selected', hand };
const pressedOther = { ...pressed, origin: far, hand: other };

const EVENTS = {
  'a press on a card': { type: 'press', pointer: 1, at: far, hand: other, grabbable: true },
  'a press on the same pile': { type: 'press', pointer: 1, at: origin, hand, grabbable: true },
  'a press on the felt': { type: 'press', pointer: 1, at: far, hand: null, grabbable: false },
  'a second finger': { type: 'press', pointer: 2, at: far, hand: other, grabbable: true },
  'a tremble': { type: 'move', pointer: 1, at: near },
  'a move': { type: 'move', pointer: 1, at: far },
  'the second finger moving': { type: 'move', pointer: 2, at: far },
  'a release': { type: 'release', pointer: 1, at: far },
  'the second finger lifting': { type: 'release', pointer: 2, at: far },
  'Enter on a playable card': { type: 'activate', hand: other, playable: true },
  'Enter on an unplayable card': { type: 'activate', hand: other, playable: false },
  'Enter on the same pile': { type: 'activate', hand, playable: true },
  cancel: { type: 'cancel' },
  blur: { type: 'blur' },
  resize: { type: 'resize' },
  undo: { type: 'changed' },
};

const INTERRUPTED = { cancel: [IDLE], blur: [IDLE], resize: [IDLE], undo: [IDLE] };
const PRESSED_AFRESH = {
  'a press on a card': [pressedOther],
  'a press on the same pile': [pressed],
  'a press on the felt': [IDLE],
};
const placed = [IDLE, { to: 'place', hand, pile: 't2' }];
const tapped = [IDLE, { to: 'tap', hand }];

// Every event is tried in every state. One that is not listed must change nothing.
describe.each([
  [
    'idle',
    IDLE,
    {
      ...PRESSED_AFRESH,
      'a second finger': [{ ...pressedOther, pointer: 2 }],
      'Enter on a playable card': [{ is: 'selected', hand: other }],
      'Enter on an unplayable card': [IDLE, { to: 'tap', hand: other }],
      'Enter on the same pile': [selected],
    },
  ],
  ['pressed', pressed, { ...INTERRUPTED, ...PRESSED_AFRESH, 'a move': [{ ...dragging, by }], 'a release': tapped }],
  [
    'pressed on cards that cannot move',
    stuck,
    { ...INTERRUPTED, ...PRESSED_AFRESH, 'a move': [IDLE, { to: 'ask-why', hand }], 'a release': tapped },
  ],
  [
    'dragging',
    dragging,
    {
      ...INTERRUPTED,
      ...PRESSED_AFRESH,
      'a tremble': [{ ...dragging, by: { x: 4, y: 4 } }],
      'a move': [{ ...dragging, by }],
      'a release': [IDLE, { to: 'drop', hand, by }],
    },
  ],
  [
    'selected',
    selected,
    {
      'a press on a card': placed,
      'a press on the same pile': [IDLE],
      'a press on the felt': [IDLE],
      'a second finger': placed,
      'Enter on a playable card': placed,
      'Enter on an unplayable card': placed,
      'Enter on the same pile': [IDLE],
      cancel: [IDLE],
      undo: [IDLE],
    },
  ],
])('%s', (_, state, edges) => {
  test.each(Object.keys(EVENTS))('%s', (name) => {
    expect(advance(state, EVENTS[name])).toEqual(edges[name] ?? [state]);
  });
});
