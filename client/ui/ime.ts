/** The key code of a key that an input method took. Safari reports it after the composition has ended. */
const TAKEN_BY_IME = 229;

/** Such a key, the Enter that confirms a conversion above all, is not meant for the page. */
export const isImeKey = ({ isComposing, keyCode }: KeyboardEvent): boolean => isComposing || keyCode === TAKEN_BY_IME;
