import type { Foreground } from '../node/foreground/foreground.js';
import { action } from './declaration.js';

let foreground: Foreground | undefined;

export function enterForeground(given: Foreground): void {
  foreground = given;
}

/** As `action`, for a command that runs a program. The main thread declares one only for the sake of its help. */
export function inForeground<Args extends unknown[]>(
  perform: (foreground: Foreground, ...args: Args) => Promise<number>,
): (...args: Args) => Promise<void> {
  return action(async (...args) => {
    if (!foreground) throw new Error('this command needs its worker');
    try {
      return await perform(foreground, ...args);
    } finally {
      foreground.drain();
    }
  });
}
