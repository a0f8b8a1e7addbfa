import { PACK_LIMITS, type Pack } from '../../shared/riddler/pack.ts';
import { text } from '../text/index.ts';

/** The same pack, under a title that tells the two apart. */
export function copyOf(pack: Pack): Pack {
  const { copyOf: titled } = text().packs;
  return { ...pack, title: titled(pack.title.slice(0, PACK_LIMITS.title - titled('').length)) };
}
