import { bytesType } from '../../runtime/values/byte-string.js';
import { strType } from '../../runtime/values/type.js';
import type { Section } from '../section.js';
import { textFunctions } from './builtins.js';
import { bytesTable } from './bytes/bytes-type.js';
import { strTable } from './str-type.js';

export const text: Section = {
  builtins: { ...textFunctions, bytes: bytesType, str: strType },
  tables: [strTable, bytesTable],
};
