export const common = {
  parlour: 'Neko Parlour',
  close: 'Close',
  copy: { ready: 'Copy link', done: 'Copied', failed: 'Copy it by hand' },
  show: 'Show',
  hide: 'Hide',
  cancel: 'Cancel',
  list: (items: readonly string[]): string => items.join(', '),
  labelled: (label: string, value: string): string => `${label}: ${value}`,
  /** How long a player needs to read each letter of a remark. */
  letterMs: 45,
};

export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
