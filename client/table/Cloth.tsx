import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { felt } from '../art/backdrops.ts';
import { FELTS } from '../settings/looks.ts';
import { settings } from '../settings/settings.ts';
import { Backdrop } from '../stage/Art.tsx';

/** The felt that the player has chosen, over the whole window. */
export function Cloth(): JSX.Element {
  const name = settings.value.felt;
  return <Backdrop of={useCallback((width: number, height: number) => felt(width, height, FELTS[name]), [name])} />;
}
