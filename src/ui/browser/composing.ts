/** Whether a key belongs to an input method. Safari ends the composition first, and tells only by the key code. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;
