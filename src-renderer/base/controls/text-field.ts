/** Selects the controls that text is typed into, which have an undo of their own. */
export const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range])'
