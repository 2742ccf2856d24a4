import type { ModuleFactory } from '../../../runtime/library.js';
import { counterTable } from './counter-methods.js';
import { defaultDictTable } from './default-dict.js';
import { dequeTable } from './deque-methods.js';

export const collectionsTables = [counterTable, defaultDictTable, dequeTable];

export const collectionsModule: ModuleFactory = () => ({
  Counter: counterTable.type,
  defaultdict: defaultDictTable.type,
  deque: dequeTable.type,
});
