/** What a process that exists to run programs can do to have V8 run them faster. None of it changes a result. */
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import type { CompileApart } from '../../optimize/index.js';
import { IS_NODE } from './engine.js';

/**
 * They make room for a part of a block, as optimize/partition.ts cuts it, in one compiled function, and keep out
 * of it what is large and compiled already, such as a dict's lookup. Each only steers a heuristic.
 * `--max-inlined-bytecode-size` does more, and V8 aborts if it changes while a function is compiled.
 */
const INLINING_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=8000',
  '--reserve-inline-budget-scale-factor=2.5',
  '--max-inlined-bytecode-size-absolute=14000',
  '--min-inlining-frequency=0.1',
];

/** All of a program's frames and lists come from a few lines here, so how long some lived says nothing of the next. */
const NO_PRETENURING = '--no-allocation-site-pretenuring';

/** Many short programs share the interpreter's code and keep changing its types, so V8 compiles it again and again. */
const LIGHT_COMPILING_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=100',
  // Only Node 20 has it.
  ...(process.versions.v8.startsWith('11.3.') ? ['--interrupt-budget=300000'] : []),
];

/** V8 complains on standard error of a flag that it lacks, so none is set in a later one than has been tried. */
const LATEST_KNOWN_V8 = 13;

const FORWARDER = '"use strict"; (node) => function hotSpot(frame, a, b) { return node(frame, a, b); }';

let forwarder: Script | undefined;
let beforeTuning: (() => void) | undefined;

/** For saving a code cache, which V8 takes back only under the flags that it was made with. */
export function beforeFlagsChange(action: () => void): void {
  beforeTuning = action;
}

/**
 * V8 gives all the closures of one function the same machine code, in which each child is an indirect call. But a
 * function that has only one closure is compiled with that closure's constants, and so with the tree below it in
 * line. Each run of the script makes such a function. Its text is fixed: nothing of a program enters it.
 */
export const compileApart: CompileApart = (node) => {
  forwarder ??= prepare();
  return (forwarder.runInThisContext() as CompileApart)(node);
};

/** This waits for the first hot spot, as node:v8 takes milliseconds to load. */
function prepare(): Script {
  setFlags([...INLINING_FLAGS, NO_PRETENURING]);
  return new Script(FORWARDER);
}

/** Has V8 compile later and less, which leaves the processors to the programs. */
export function compileLightly(): void {
  setFlags(LIGHT_COMPILING_FLAGS);
}

function setFlags(flags: readonly string[]): void {
  if (parseInt(process.versions.v8, 10) > LATEST_KNOWN_V8 || !IS_NODE) return;
  beforeTuning?.();
  const v8 = createRequire(import.meta.url)('node:v8') as typeof import('node:v8');
  for (const flag of flags) v8.setFlagsFromString(flag);
}
