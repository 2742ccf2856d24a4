import { bytesType } from '../../runtime/byte-string.js';
import { strType } from '../../runtime/type.js';
import type { Section } from '../section.js';
import { textFunctions } from './builtins.js';
import { bytesTable } from './bytes/bytes-type.js';
import { strTable } from './str-type.js';
import { stringModule } from './string-module.js';

export const text: Section = {
  builtins: { ...textFunctions, bytes: bytesType, str: strType },
  tables: [strTable, bytesTable],
  modules: { string: stringModule },
};
