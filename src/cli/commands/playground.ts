import type { Declaration } from './declaration.js';

export const playgroundCommands: readonly Declaration[] = [];
