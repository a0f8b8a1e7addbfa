/** A drop of the top `count` cards of one pile on another, or a tap on a pile. */
export type Move = Drop | Tap;

export interface Drop {
  readonly kind: 'drop';
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

export interface Tap {
  readonly kind: 'tap';
  readonly pile: string;
}

/** `t1>f2`, `t1>t2*3` or `stock`. */
export function formatMove(move: Move): string {
  if (move.kind === 'tap') return move.pile;
  return `${move.from}>${move.to}${move.count > 1 ? `*${move.count}` : ''}`;
}

export function parseMove(text: string): Move | null {
  const [, from, to, count = '1'] = /^([a-z][\w-]*)(?:>([a-z][\w-]*)(?:\*([1-9]\d{0,2}))?)?$/i.exec(text) ?? [];
  if (!from) return null;
  return to ? { kind: 'drop', from, to, count: Number(count) } : { kind: 'tap', pile: from };
}
