// These packs hold the answers, so only the server may import them.

import { packFormat } from '../../shared/riddler/pack.ts';
import { FIRST_PACK_IDS } from '../../shared/riddler/selection.ts';
import nazonazo from './built-in/nazonazo.json' with { type: 'json' };
import parlourRiddles from './built-in/parlour-riddles.json' with { type: 'json' };

/** What a room plays until its host chooses. */
export const defaultPack = packFormat.parse(parlourRiddles);

/** By the ids that clients choose them with, which must never change. */
export const builtInPacks = new Map([
  [FIRST_PACK_IDS.en, defaultPack],
  [FIRST_PACK_IDS.ja, packFormat.parse(nazonazo)],
]);
