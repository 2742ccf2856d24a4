import type { Declaration } from './declaration.js';

export const sessionsCommands: readonly Declaration[] = [];
