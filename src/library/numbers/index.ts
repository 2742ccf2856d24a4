import { boolType, floatType, intType } from '../../runtime/type.js';
import type { Section } from '../section.js';
import { numericBuiltins } from './builtins.js';
import { floatTable } from './float.js';
import { boolTable, intTable } from './int.js';
import { mathModule } from './math/module.js';
import { randomModule, randomTable } from './random/module.js';

export const numbers: Section = {
  builtins: { ...numericBuiltins, bool: boolType, float: floatType, int: intType },
  tables: [boolTable, floatTable, intTable, randomTable],
  modules: { math: mathModule, random: randomModule },
};
