import type { Section } from '../section.js';
import { aggregateFunctions } from './aggregates.js';
import { viewTables } from './dict-views.js';
import { dictTable } from './dict.js';
import { iteratorFunctions, reversedTable } from './iterators.js';
import { rangeTable, sliceTable } from './range.js';
import { listTable, tupleTable } from './sequences.js';
import { frozenSetTable, setTable } from './sets.js';
import { adapterTables } from './adapters.js';

/** The types that are builtins, under their own names. */
const builtinTables = [
  listTable,
  tupleTable,
  dictTable,
  setTable,
  frozenSetTable,
  rangeTable,
  sliceTable,
  reversedTable,
  ...adapterTables,
];

export const containers: Section = {
  builtins: {
    ...Object.fromEntries(builtinTables.map(({ type }) => [type.name, type])),
    ...aggregateFunctions,
    ...iteratorFunctions,
  },
  tables: [...builtinTables, ...viewTables],
};
