/** The module `re`. A pattern goes through parser.ts and compiler.ts, and matcher.ts runs it. */
import { writtenInPython } from '../../runtime/calls/arity.js';
import { functions } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { binary } from '../../runtime/operations/operators.js';
import { hashKey } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { ByteString } from '../../runtime/values/byte-string.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { None, Value } from '../../runtime/values/value.js';
import { toCInt } from '../../library/text/arguments.js';
import { sizedStr } from '../../library/text/code-points.js';
import type { LibraryModule } from '../library-module.js';
import { errorTable } from './error.js';
import { escapeText } from './escape.js';
import { DEBUG, flagTable, namedFlags, RegexFlag, VERBOSE } from './flags.js';
import { matchTable } from './match.js';
import { patternTable, SEARCHES, split, sub, subn } from './pattern-methods.js';
import { Pattern } from './pattern.js';
import { textArgument } from './template.js';

const MAX_CACHED = 512;

/** The patterns that a run has compiled, by their flags and then their text. */
class PatternCache {
  private readonly byFlags = new Map<number, Map<string, Pattern>>();
  private count = 0;

  constructor(private readonly thread: Thread) {}

  compile(source: Value, flags: Value = 0): Pattern {
    const { thread } = this;
    if (!isStr(source)) return alreadyCompiled(thread, source, flags);
    const bits = bitsOf(thread, flags);
    thread.charge(source.length);
    let pattern = this.byFlags.get(bits)?.get(textOf(source));
    if (pattern) return pattern;
    pattern = new Pattern(thread, source, bits);
    if (bits & DEBUG) throw unsupported("the flag 're.DEBUG'");
    if (++this.count > MAX_CACHED) this.purge();
    this.byFlags.set(
      bits,
      (this.byFlags.get(bits) ?? new Map<string, Pattern>()).set(textOf(source), pattern),
    );
    return pattern;
  }

  purge(): None {
    this.byFlags.clear();
    this.count = 0;
    return null;
  }
}

/** What is wrong with an argument shows when Python uses it as a key, or tests a bit of it. */
function bitsOf(thread: Thread, flags: Value): number {
  if (flags instanceof RegexFlag) return flags.bits;
  if (typeof flags !== 'number') {
    hashKey(thread, new Tuple([flags]), 'dict key');
    binary(thread, '&', flags, VERBOSE);
  }
  return toCInt(thread, flags);
}

function alreadyCompiled(thread: Thread, source: Value, flags: Value): Pattern {
  if (source instanceof Pattern) {
    if (isTruthy(thread, flags)) throw valueError('cannot process flags argument with a compiled pattern');
    return source;
  }
  if (source instanceof ByteString) throw unsupported("the module 're' on bytes");
  hashKey(thread, new Tuple([source]), 'dict key');
  throw typeError('first argument must be string or compiled pattern');
}

function escape(this: Thread, pattern: Value): Value {
  return sizedStr(this, escapeText(this, textOf(textArgument(pattern))));
}

function setUp(thread: Thread): Record<string, Value> {
  const cache = new PatternCache(thread);
  const searches = Object.entries(SEARCHES).map(([name, search]) => {
    const run = (pattern: Value, string: Value, flags?: Value): Value =>
      search.call(thread, cache.compile(pattern, flags), string);
    return [name, inPython(run, 'pattern, string, flags=')] as const;
  });
  const replacing = (replace: typeof sub) =>
    inPython(
      (pattern: Value, repl: Value, string: Value, count?: Value, flags?: Value) =>
        replace.call(thread, cache.compile(pattern, flags), repl, string, count),
      'pattern, repl, string, count=, flags=',
    );
  const splitting = (pattern: Value, string: Value, maxsplit?: Value, flags?: Value): Value =>
    split.call(thread, cache.compile(pattern, flags), string, maxsplit);
  return {
    ...Object.fromEntries(namedFlags()),
    ...functions({
      ...Object.fromEntries(searches),
      compile: inPython((pattern: Value, flags?: Value) => cache.compile(pattern, flags), 'pattern, flags='),
      escape: inPython(escape, 'pattern'),
      purge: [() => cache.purge(), 0, 0, writtenInPython([])],
      split: inPython(splitting, 'pattern, string, maxsplit=, flags='),
      sub: replacing(sub),
      subn: replacing(subn),
    }),
    error: errorTable.type,
    Match: matchTable.type,
    Pattern: patternTable.type,
    PatternError: errorTable.type,
    RegexFlag: flagTable.type,
  };
}

export const reModule: LibraryModule = { setUp, tables: [errorTable, flagTable, matchTable, patternTable] };
