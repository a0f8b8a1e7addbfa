/** The cats that a player can be. The host of the parlour is the calico. */
export const COATS = ['calico', 'ginger', 'silver', 'soot', 'snow', 'tuxedo', 'siamese', 'cocoa'] as const;
export type Coat = (typeof COATS)[number];
