import type { Declaration } from './declaration.js';

export const workbenchCommands: readonly Declaration[] = [];
