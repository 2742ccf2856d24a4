import type { Section } from '../section.js';

export const text: Section = { builtins: {}, tables: [], modules: {} };
