/** What a process that exists to run programs can do to have V8 run them faster. None of it changes a result. */
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { CompileApart } from '../../optimize/index.js';
import { IS_NODE } from './engine.js';

/** They make room for a part of a block, as optimize/partition.ts cuts it, in one compiled function. */
const INLINING_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=8000',
  '--reserve-inline-budget-scale-factor=2.5',
  '--max-inlined-bytecode-size-absolute=14000',
  '--min-inlining-frequency=0.1',
];

/**
 * Nodes are small. What is larger, such as a dict's lookup, is compiled once, and not again within each caller.
 * V8 aborts if this is lowered while it compiles a function for any thread.
 */
const ONLY_SMALL_CALLEES = '--max-inlined-bytecode-size=200';

/** All of a program's frames and lists come from a few lines here, so how long some lived says nothing of the next. */
const NO_PRETENURING = '--no-allocation-site-pretenuring';

/** The code cache is saved after a run, and has to hold the parser even after a long one. */
const NO_FLUSHING = '--no-flush-bytecode';

/** Many short programs share the interpreter's code and keep changing its types, so V8 compiles it again and again. */
const LIGHT_COMPILING_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=100',
  // Only Node 20 has it.
  ...(process.versions.v8.startsWith('11.3.') ? ['--interrupt-budget=300000'] : []),
];

/** V8 complains on standard error of a flag that it lacks, so none is set in a later one than has been tried. */
const LATEST_KNOWN_V8 = 13;

const FORWARDER = '"use strict"; (node) => function hotSpot(frame, a, b) { return node(frame, a, b); }';

const IS_DEDICATED = 'eml-ts:dedicated';

let forwarder: Script | undefined;

/**
 * V8 gives all the closures of one function the same machine code, in which each child is an indirect call. But a
 * function that has only one closure is compiled with that closure's constants, and so with the tree below it in
 * line. Each run of the script makes such a function. Its text is fixed: nothing of a program enters it.
 */
export const compileApart: CompileApart = (node) => {
  forwarder ??= new Script(FORWARDER);
  return (forwarder.runInThisContext() as CompileApart)(node);
};

/** Tells the next worker that the process is for its program alone, and has run nothing but Node's own start. */
export function dedicateProcess(): void {
  setEnvironmentData(IS_DEDICATED, true);
}

/**
 * A worker calls this first, while no code is hot. Flags that are set before it starts would cost it Node's own code
 * cache, as V8 takes a cache back only under the flags that it was made with.
 */
export function tuneIfDedicated(): void {
  if (!getEnvironmentData(IS_DEDICATED)) return;
  // Code that Node was told to load first could be hot already.
  const mayHavePreloaded = process.execArgv.length > 0 || Boolean(process.env.NODE_OPTIONS);
  setFlags([
    ...INLINING_FLAGS,
    NO_PRETENURING,
    NO_FLUSHING,
    ...(mayHavePreloaded ? [] : [ONLY_SMALL_CALLEES]),
  ]);
}

/** Has V8 compile later and less, which leaves the processors to the programs. */
export function compileLightly(): void {
  setFlags(LIGHT_COMPILING_FLAGS);
}

function setFlags(flags: readonly string[]): void {
  if (parseInt(process.versions.v8, 10) > LATEST_KNOWN_V8 || !IS_NODE) return;
  const v8 = createRequire(import.meta.url)('node:v8') as typeof import('node:v8');
  for (const flag of flags) v8.setFlagsFromString(flag);
}
