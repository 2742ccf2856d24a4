import type { Section } from '../section.js';
import { exceptionBuiltins, exceptionTables } from './exceptions.js';
import { ioBuiltins } from './io.js';

export const core: Section = {
  builtins: { ...exceptionBuiltins, ...ioBuiltins },
  tables: exceptionTables,
  modules: {},
};
