import { boolType, floatType, intType } from '../../runtime/values/type.js';
import type { Section } from '../section.js';
import { numericBuiltins } from './builtins.js';
import { floatTable } from './float.js';
import { boolTable, intTable } from './int.js';

export const numbers: Section = {
  builtins: { ...numericBuiltins, bool: boolType, float: floatType, int: intType },
  tables: [boolTable, floatTable, intTable],
};
