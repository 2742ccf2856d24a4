import { functions } from '../../runtime/calls/builtin.js';
import type { Section } from '../section.js';
import { openEntry } from './open.js';
import { Quitter, quitterTable } from './quitter.js';
import { streamTables } from './stream-methods.js';

export const files: Section = {
  builtins: { ...functions({ open: openEntry }), exit: new Quitter('exit'), quit: new Quitter('quit') },
  tables: [...streamTables, quitterTable],
};
