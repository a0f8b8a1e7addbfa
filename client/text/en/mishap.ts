export const mishap = {
  mended: 'Something slipped, and the cat has put it back.',
  heading: 'The cat is in a tangle',
  advice: 'Something keeps going wrong on this page. Your saved games are safe, and reloading often helps.',
  reload: 'Reload',
  menu: 'Go to the Menu',
};
