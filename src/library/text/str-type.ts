import { typeTable } from '../../runtime/builtin.js';
import { str } from '../../runtime/repr.js';
import { isStr, makeStr, type Str } from '../../runtime/text.js';
import type { Thread } from '../../runtime/thread.js';
import { strType } from '../../runtime/type.js';
import type { Value } from '../../runtime/value.js';
import { percentFormat } from './format/percent.js';
import { format, formatMap } from './format/template.js';

function construct(this: Thread, value: Value = ''): Str {
  if (typeof value === 'number') return String(value);
  return isStr(value) ? value : makeStr(str(this, value));
}

export const strTable = typeTable<Str>(strType, {
  construct: [construct, 0, 1],
  methods: {
    __mod__: [percentFormat, 1],
    format: [format, 0, Infinity],
    format_map: [formatMap, 1],
  },
});
