import { packFormat } from '../../shared/riddler/pack.ts';
import parlourRiddles from './built-in/parlour-riddles.json' with { type: 'json' };

/** The pack that a room plays. It holds the answers, so only the server may import it. */
export const defaultPack = packFormat.parse(parlourRiddles);
