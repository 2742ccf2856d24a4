import type { PythonNames } from '../../runtime/library.js';

export const pythonNames: PythonNames = {
  hasBuiltin: () => false,
  hasModule: () => false,
  hasMember: () => false,
  hasAttribute: () => false,
};
