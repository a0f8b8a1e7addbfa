export const settings = {
  heading: 'Settings',
  // These two are for someone who cannot read the page as it is.
  language: 'Language · 言語',
  languageMissing:
    '日本語を読み込めませんでした。 Japanese could not be fetched. Check your connection, and reload the page.',
  automatic: 'Automatic',
  felt: 'Felt',
  felts: { green: 'Green', teal: 'Teal', indigo: 'Indigo', plum: 'Plum', charcoal: 'Charcoal' },
  cardBack: 'Card back',
  cardBacks: { lacquer: 'Lacquer', night: 'Night', matcha: 'Matcha', blossom: 'Blossom', ink: 'Ink' },
  fourColour: 'Four-colour deck',
  motion: 'Motion',
  motions: { slow: 'Slow', normal: 'Normal', fast: 'Fast', off: 'Off' },
  systemMotion: 'Your device is set to reduce motion, so motion is off.',
  leftHanded: 'Left-handed layout',
  autoPlay: 'Send safe cards home for me',
  winnableOnly: 'Winnable deals only',
  winnableChoices: { quick: 'When quick', always: 'Always', never: 'Never' },
  showClock: 'Show the clock',
  sound: 'Sound',
  fullScreen: 'Full screen',
  notStored: 'This browser could not store your settings. They last until you close the page.',
};
