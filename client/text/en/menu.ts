export const menu = {
  back: 'Parlour',
  heading: 'Solitaire Pack',
  signedInAs: (name: string) => `Signed in as ${name}`,
  games: 'Games',
};
