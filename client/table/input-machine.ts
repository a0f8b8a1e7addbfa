// What the player's hand is doing. Mouse, touch and keyboard all feed this one table, which knows no Phaser or DOM.

export interface Offset {
  readonly x: number;
  readonly y: number;
}

/** The top `count` cards of a pile. A count of 0 is the pile itself. */
export interface Hand {
  readonly pile: string;
  readonly count: number;
}

interface Touch {
  readonly pointer: number;
  readonly origin: Offset;
  readonly hand: Hand;
}

export type InputState =
  | { readonly is: 'idle' }
  | ({ readonly is: 'pressed'; readonly grabbable: boolean } & Touch)
  | ({ readonly is: 'dragging'; readonly by: Offset } & Touch)
  | { readonly is: 'selected'; readonly hand: Hand };

interface Events {
  /** `hand` is null on bare felt. */
  press: { pointer: number; at: Offset; hand: Hand | null; grabbable: boolean };
  move: { pointer: number; at: Offset };
  release: { pointer: number; at: Offset };
  /** Enter, Space or a screen reader's click. `playable` is whether those cards have anywhere to go. */
  activate: { hand: Hand; playable: boolean };
  /** Escape, or the browser taking the pointer away. */
  cancel: object;
  blur: object;
  resize: object;
  /** The position changed under the hand: an undo, a redo, a new deal. */
  changed: object;
}

export type InputEvent<Type extends keyof Events = keyof Events> = { [T in Type]: { type: T } & Events[T] }[Type];

/** What the player has asked for. How held cards look follows from the state alone. */
export type Intent =
  | { readonly to: 'tap'; readonly hand: Hand }
  | { readonly to: 'drop'; readonly hand: Hand; readonly by: Offset }
  | { readonly to: 'place'; readonly hand: Hand; readonly pile: string }
  | { readonly to: 'ask-why'; readonly hand: Hand };

export type Step = readonly [next: InputState, intent?: Intent];

/** A press that wanders less than this, in CSS pixels, is still a tap. */
const DRAG_THRESHOLD = 8;

export const IDLE: InputState = { is: 'idle' };

type State<Name> = Extract<InputState, { is: Name }>;
type Edges<Name> = { [Type in keyof Events]: (state: State<Name>, event: Events[Type]) => Step };

const stay = (state: InputState): Step => [state];
const letGo = (): Step => [IDLE];
const since = ({ origin }: Touch, at: Offset): Offset => ({ x: at.x - origin.x, y: at.y - origin.y });

function press(_: InputState, { pointer, at, hand, grabbable }: Events['press']): Step {
  return hand ? [{ is: 'pressed', pointer, origin: at, hand, grabbable }] : [IDLE];
}

/** A second finger is ignored. The same pointer pressing again means that its release was lost. */
const pressAgain = (state: State<'pressed' | 'dragging'>, event: Events['press']): Step =>
  event.pointer === state.pointer ? press(state, event) : [state];

const TRANSITIONS: { [Name in InputState['is']]: Edges<Name> } = {
  idle: {
    press,
    move: stay,
    release: stay,
    activate: (_, { hand, playable }) => (playable ? [{ is: 'selected', hand }] : [IDLE, { to: 'tap', hand }]),
    cancel: stay,
    blur: stay,
    resize: stay,
    changed: stay,
  },
  pressed: {
    press: pressAgain,
    move(state, { pointer, at }) {
      const by = since(state, at);
      if (pointer !== state.pointer || Math.hypot(by.x, by.y) < DRAG_THRESHOLD) return [state];
      const { origin, hand } = state;
      return state.grabbable ? [{ is: 'dragging', pointer, origin, hand, by }] : [IDLE, { to: 'ask-why', hand }];
    },
    release: (state, { pointer }) => (pointer === state.pointer ? [IDLE, { to: 'tap', hand: state.hand }] : [state]),
    activate: stay,
    cancel: letGo,
    blur: letGo,
    resize: letGo,
    changed: letGo,
  },
  dragging: {
    press: pressAgain,
    move: (state, { pointer, at }) => [pointer === state.pointer ? { ...state, by: since(state, at) } : state],
    release: (state, { pointer, at }) =>
      pointer === state.pointer ? [IDLE, { to: 'drop', hand: state.hand, by: since(state, at) }] : [state],
    activate: stay,
    cancel: letGo,
    blur: letGo,
    resize: letGo,
    changed: letGo,
  },
  selected: {
    press: ({ hand }, { hand: there }) =>
      there && there.pile !== hand.pile ? [IDLE, { to: 'place', hand, pile: there.pile }] : [IDLE],
    move: stay,
    release: stay,
    activate: ({ hand }, { hand: there }) =>
      there.pile === hand.pile ? [IDLE] : [IDLE, { to: 'place', hand, pile: there.pile }],
    cancel: letGo,
    // A selection holds no pointer and no pixels, so it outlasts both.
    blur: stay,
    resize: stay,
    changed: letGo,
  },
};

export function advance(state: InputState, event: InputEvent): Step {
  const edge = TRANSITIONS[state.is][event.type] as (state: InputState, event: InputEvent) => Step;
  return edge(state, event);
}
