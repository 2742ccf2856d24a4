import type { Library } from '../runtime/library.js';
import { containers } from './containers/index.js';
import { core } from './core/index.js';
import { pythonNames } from './core/python-names.js';
import { matrix } from './matrix/index.js';
import { numbers } from './numbers/index.js';
import { percentFormat } from './text/format/percent.js';
import { text } from './text/index.js';

const sections = [core, numbers, text, containers, matrix];

export const library: Library = {
  builtins: new Map(sections.flatMap(({ builtins }) => Object.entries(builtins))),
  modules: new Map(sections.flatMap(({ modules }) => Object.entries(modules))),
  tables: new Map(sections.flatMap(({ tables }) => tables.map((table) => [table.type, table]))),
  python: pythonNames,
  percentFormat,
};
