import { createRequire } from 'node:module';

/**
 * Lets V8 inline more into one function. A node reads several operands, and by default only the first few are
 * inlined. It is not done at start-up, as node:v8 takes milliseconds to load.
 */
export function tuneForLongRun(): void {
  const v8 = createRequire(import.meta.url)('node:v8') as typeof import('node:v8');
  v8.setFlagsFromString('--max-inlined-bytecode-size-cumulative=3000');
}
