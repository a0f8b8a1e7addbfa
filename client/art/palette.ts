// The colours that drawings share. client/ui/theme.css has the same ones for HTML.

export const INK = '#33241F';
export const PAPER = '#FFF9EC';
export const CARD_WHITE = '#FFFCF4';
export const CREAM = '#FFF3D6';
export const GOLD = '#F6C254';
export const DEEP_GOLD = '#D6952C';
export const MOONLIGHT = '#FBD985';
export const RED = '#C63F2B';
export const LACQUER = '#B23A2A';
export const PINK = '#F5A39B';
export const BLOSSOM = '#FBC4CB';
export const ROSE = '#E2626A';
export const FELT = '#1F7259';
export const LIT_FELT = '#27795F';
export const NIGHT = '#252D5C';
export const INDIGO = '#2F3B73';
export const BLUE = '#3B4A8C';
export const WOOD = '#5A3524';
export const WALL = '#EBC48C';
export const SHADOW = '#00000033';
