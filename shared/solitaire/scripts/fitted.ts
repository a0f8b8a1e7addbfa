import { TextError } from '../../text.ts';
import { type Message, WIRE_LIMITS } from './wire.ts';

// Taken before any script runs, so that none can replace it.
const { stringify } = JSON;

/** A message as text. Frames only add to the animation, so they are what goes when there is too much to send. */
export function fitted(message: Message): string {
  for (const most of [WIRE_LIMITS.frames, 0]) {
    const text = stringify(message, function (key, value) {
      // A game may have an option or a pile of the same name.
      const ofUpdate = key === 'frames' && this.now?.piles;
      return ofUpdate ? value.slice(0, most) : value;
    });
    if (typeof text === 'string' && text.length <= WIRE_LIMITS.characters) return text;
  }
  throw new TextError({
    en: 'There is too much on the table to show.',
    ja: 'テーブルの上のものが多すぎて、表示できません。',
  });
}
