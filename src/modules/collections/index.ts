import { functions } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { counterTable } from './counter-methods.js';
import { defaultDictTable } from './default-dict.js';
import { dequeTable } from './deque-methods.js';
import { namedtuple } from './named-tuple-factory.js';
import { orderedDictTable } from './ordered-dict-methods.js';
import type { LibraryModule } from '../library-module.js';

const setUp: ModuleFactory = () => ({
  Counter: counterTable.type,
  defaultdict: defaultDictTable.type,
  deque: dequeTable.type,
  ...functions({ namedtuple: inPython(namedtuple, 'typename, field_names, *, rename=, defaults=, module=') }),
  OrderedDict: orderedDictTable.type,
});

export const collectionsModule: LibraryModule = {
  setUp,
  tables: [counterTable, defaultDictTable, dequeTable, orderedDictTable],
};
