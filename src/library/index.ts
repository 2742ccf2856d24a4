import type { Library } from '../runtime/library.js';
import { containers } from './containers/index.js';
import { core } from './core/index.js';
import { pythonNames } from './core/python-names.js';
import { files } from './files/index.js';
import { matrix } from './matrix/index.js';
import { numbers } from './numbers/index.js';
import type { Section } from './section.js';
import { percentFormat } from './text/format/percent.js';
import { text } from './text/index.js';

const sections = [core, numbers, text, containers, files, matrix];

/** The part of the library that needs no import. */
export const builtinLibrary: Omit<Library, 'modules' | 'tables'> & Pick<Section, 'tables'> = {
  builtins: new Map(sections.flatMap(({ builtins }) => Object.entries(builtins))),
  tables: sections.flatMap(({ tables }) => tables),
  python: pythonNames,
  percentFormat,
};
