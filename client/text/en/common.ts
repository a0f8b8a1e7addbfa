export const common = {
  parlour: 'Neko Parlour',
  close: 'Close',
  copy: { ready: 'Copy link', done: 'Copied', failed: 'Copy it by hand' },
  cancel: 'Cancel',
};

export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
