export const menu = {
  back: 'Parlour',
  heading: 'Solitaire Pack',
  signedInAs: 'Signed in as ',
  games: 'Games',
};
