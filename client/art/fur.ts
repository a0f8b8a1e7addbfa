import type { Coat } from '../../shared/coats.ts';
import { GOLD, RED } from './palette.ts';

export type Marking = 'patches' | 'tabby' | 'parting' | 'mask';

/** The colours of one coat. */
export interface Fur {
  base: string;
  ears: readonly [left: string, right: string];
  tail: string;
  paws: string;
  scarf: string;
  /** The ground of its avatar. */
  disc: string;
  bib?: string;
  marking?: Marking;
  /** Only dark cats have one, and their features are drawn in light lines. */
  iris?: string;
}

function fur(base: string, details: Pick<Fur, 'scarf' | 'disc'> & Partial<Fur>): Fur {
  return { base, ears: [base, base], tail: base, paws: details.bib ?? base, ...details };
}

const MILK = '#FFF8EA';
const MARMALADE = '#EE9A45';
const SOOT = '#4A4150';
const SEAL = '#7A5644';

export const FURS: Record<Coat, Fur> = {
  calico: fur(MILK, { ears: [MARMALADE, '#5A4640'], tail: MARMALADE, marking: 'patches', scarf: RED, disc: '#8FD0B4' }),
  ginger: fur('#F4A852', { tail: '#D1722A', bib: '#FFF1D8', marking: 'tabby', scarf: '#23806A', disc: '#9FCBEE' }),
  silver: fur('#C3C6CE', { tail: '#7D8291', bib: '#FAF7F2', marking: 'tabby', scarf: '#3A62B3', disc: '#F9D77E' }),
  soot: fur(SOOT, { iris: GOLD, scarf: GOLD, disc: '#F7B08A' }),
  snow: fur('#FFFDF8', { scarf: '#E0698A', disc: '#C3B2EA' }),
  tuxedo: fur(MILK, { ears: [SOOT, SOOT], tail: SOOT, marking: 'parting', scarf: '#2F8FB5', disc: '#F7B6C2' }),
  siamese: fur('#F5E3C6', {
    ears: [SEAL, SEAL],
    tail: SEAL,
    paws: '#A98268',
    marking: 'mask',
    scarf: '#7657B5',
    disc: '#8ED6DC',
  }),
  cocoa: fur('#8C5B40', { iris: '#C6E58B', bib: '#B9876A', scarf: '#F08A3C', disc: '#CFE39A' }),
};
