export const common = {
  parlour: 'Neko Parlour',
  close: 'Close',
  cancel: 'Cancel',
};

export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
