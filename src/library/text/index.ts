import { strType } from '../../runtime/type.js';
import type { Section } from '../section.js';
import { textFunctions } from './builtins.js';
import { strTable } from './str-type.js';

export const text: Section = {
  builtins: { ...textFunctions, str: strType },
  tables: [strTable],
  modules: {},
};
