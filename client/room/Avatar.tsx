import { useMemo } from 'preact/hooks';
import type { Coat } from '../../shared/coats.ts';
import { avatar, type Mood } from '../art/cat.ts';
import { Art } from '../stage/Art.tsx';

export function Avatar({ coat, mood = 'idle' }: { coat: Coat; mood?: Mood }) {
  return <Art of={useMemo(() => avatar(coat, mood), [coat, mood])} class="room-avatar" />;
}
