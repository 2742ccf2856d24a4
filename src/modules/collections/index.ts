import type { ModuleFactory } from '../../runtime/library.js';
import { counterTable } from './counter-methods.js';
import { defaultDictTable } from './default-dict.js';
import { dequeTable } from './deque-methods.js';
import type { LibraryModule } from '../library-module.js';

const setUp: ModuleFactory = () => ({
  Counter: counterTable.type,
  defaultdict: defaultDictTable.type,
  deque: dequeTable.type,
});

export const collectionsModule: LibraryModule = {
  setUp,
  tables: [counterTable, defaultDictTable, dequeTable],
};
