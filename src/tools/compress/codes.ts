/** The codes of the converter's diagnostics. */
export const INVALID = 'E_INVALID_PYTHON';
export const REFUSED = 'E_CANNOT_CONVERT';
