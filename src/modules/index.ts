/** The whole library: the builtins, and the modules that a program can import. */
import { builtinLibrary } from '../library/index.js';
import type { Library } from '../runtime/library.js';
import { abcModule } from './abc.js';
import { bisectModule } from './bisect.js';
import { collectionsModule } from './collections/index.js';
import { copyModule } from './copy/index.js';
import { dataclassesModule } from './dataclasses/index.js';
import { datetimeModule } from './datetime/index.js';
import { enumModule } from './enum/index.js';
import { fractionsModule } from './fractions/index.js';
import { functoolsModule } from './functools/index.js';
import { heapqModule } from './heapq/index.js';
import { itertoolsModule } from './itertools/index.js';
import { jsonModule } from './json/index.js';
import type { LibraryModule } from './library-module.js';
import { mathModule } from './math/module.js';
import { operatorModule } from './operator/index.js';
import { randomModule } from './random/module.js';
import { reModule } from './re/index.js';
import { statisticsModule } from './statistics.js';
import { stringModule } from './string.js';
import { sysModule } from './sys.js';
import { textwrapModule } from './textwrap/index.js';
import { timeModule } from './time.js';

const MODULES: Readonly<Record<string, LibraryModule>> = {
  abc: abcModule,
  bisect: bisectModule,
  collections: collectionsModule,
  copy: copyModule,
  dataclasses: dataclassesModule,
  datetime: datetimeModule,
  enum: enumModule,
  fractions: fractionsModule,
  functools: functoolsModule,
  heapq: heapqModule,
  itertools: itertoolsModule,
  json: jsonModule,
  math: mathModule,
  operator: operatorModule,
  random: randomModule,
  re: reModule,
  statistics: statisticsModule,
  string: stringModule,
  sys: sysModule,
  textwrap: textwrapModule,
  time: timeModule,
};

const tables = [...builtinLibrary.tables, ...Object.values(MODULES).flatMap(({ tables = [] }) => tables)];

export const library: Library = {
  ...builtinLibrary,
  modules: new Map(Object.entries(MODULES).map(([name, { setUp }]) => [name, setUp])),
  tables: new Map(tables.map((table) => [table.type, table])),
};
