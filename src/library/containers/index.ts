import type { Section } from '../section.js';

export const containers: Section = { builtins: {}, tables: [], modules: {} };
