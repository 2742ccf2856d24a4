import type { Section } from '../section.js';

export const numbers: Section = { builtins: {}, tables: [], modules: {} };
