import type { Section } from '../section.js';

export const core: Section = { builtins: {}, tables: [], modules: {} };
