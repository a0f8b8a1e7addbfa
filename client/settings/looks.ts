import { LACQUER, LIT_FELT } from '../art/palette.ts';

// The names are stored in players' settings, so a look may be retouched but not renamed.

/** Colours for `felt()`. Each is dark enough for paper-coloured text. */
export const FELTS = {
  green: { centre: LIT_FELT, edge: '#175442' },
  teal: { centre: '#22707F', edge: '#134753' },
  indigo: { centre: '#3B4A8C', edge: '#222A58' },
  plum: { centre: '#833A55', edge: '#521F35' },
  charcoal: { centre: '#4C4A52', edge: '#29272E' },
};

/** Colours for `cardBack()`. */
export const CARD_BACKS = {
  lacquer: { ground: LACQUER, thread: '#E58A5C' },
  night: { ground: '#2F3B73', thread: '#7F92D6' },
  matcha: { ground: '#4F7A34', thread: '#A9CB72' },
  blossom: { ground: '#C9587A', thread: '#FBC4CB' },
  ink: { ground: '#2A2530', thread: '#B58F45' },
};

export type FeltName = keyof typeof FELTS;
export type CardBackName = keyof typeof CARD_BACKS;

export const FELT_NAMES = Object.keys(FELTS) as FeltName[];
export const CARD_BACK_NAMES = Object.keys(CARD_BACKS) as CardBackName[];
