/** Python's syntax for patterns, with its errors and their places. */
import { overflowError, valueError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import type { Str } from '../../runtime/values/text.js';
import { literalNode, readCharacter, readClass, setNode } from './character-parser.js';
import { category, NEWLINE } from './character-set.js';
import { ASCII, DOTALL, FLAG_LETTERS, LOCALE, MULTILINE, UNICODE, VERBOSE } from './flags.js';
import { Groups } from './groups.js';
import { readInlineFlags } from './inline-flags.js';
import { DIGIT, Scanner } from './scanner.js';
import type { Anchor, Node, Tree } from './tree.js';

type Bounds = readonly [min: number, max: number];

const QUANTIFIERS: Readonly<Partial<Record<string, Bounds>>> = {
  '*': [0, Infinity],
  '+': [1, Infinity],
  '?': [0, 1],
};
/** The second meaning is that under `MULTILINE`. */
const ANCHORS: Readonly<Partial<Record<string, readonly [Anchor, Anchor?]>>> = {
  '^': ['start', 'lineStart'],
  $: ['lastLineEnd', 'lineEnd'],
  '\\A': ['start'],
  '\\Z': ['end'],
  '\\z': ['end'],
  '\\b': ['boundary'],
  '\\B': ['notBoundary'],
};
const MAX_REPEAT = 2 ** 32 - 2;
const UNEXPECTED_END = 'unexpected end of pattern';

export function parsePattern(thread: Thread, source: Str, flags: number): Tree {
  return new Parser(thread, source, flags).parse();
}

class Parser extends Scanner {
  private readonly groups = new Groups(this);
  /** The items of the pattern's first alternative. Global flags must come before any. */
  private opening: Node[] | undefined = undefined;

  constructor(
    thread: Thread,
    source: Str,
    private flags: number,
  ) {
    super(thread, source);
  }

  parse(): Tree {
    const root = this.choice();
    const { flags, groups } = this;
    if (flags & LOCALE) throw valueError('cannot use LOCALE flag with a str pattern');
    if (flags & ASCII && flags & UNICODE) throw valueError('ASCII and UNICODE flags are incompatible');
    if (this.next !== '') this.fail('unbalanced parenthesis');
    groups.finish();
    return {
      root,
      flags: flags & ASCII ? flags : flags | UNICODE,
      groupCount: groups.count,
      groupNumbers: groups.numbers,
    };
  }

  private choice(): Node {
    const parts = [this.sequence()];
    while (this.accept('|')) parts.push(this.sequence());
    return parts.length === 1 ? parts[0] : { kind: 'choice', parts };
  }

  private sequence(): Node {
    const parts: Node[] = [];
    this.opening ??= parts;
    while (this.next !== '' && this.next !== '|' && this.next !== ')') {
      const start = this.position;
      const token = this.take();
      if (this.flags & VERBOSE && this.skipsLayout(token)) continue;
      const bounds = token === '{' ? this.bounds() : QUANTIFIERS[token];
      const node = bounds
        ? this.repeat(parts.pop(), bounds, start)
        : token === '('
          ? this.group(start, parts)
          : this.atom(token);
      if (node) parts.push(node);
    }
    return { kind: 'sequence', parts };
  }

  private skipsLayout(token: string): boolean {
    if (token !== '#') return ' \t\n\r\v\f'.includes(token);
    while (this.next !== '' && !this.accept('\n')) this.take();
    return true;
  }

  /** Reads on from a `{`, which is a literal unless bounds follow. */
  private bounds(): Bounds | undefined {
    const start = this.position;
    const low = this.takeWhile(DIGIT);
    const high = this.accept(',') ? this.takeWhile(DIGIT) : low;
    if (this.position === start || !this.accept('}')) {
      this.seek(start);
      return undefined;
    }
    if (Math.max(Number(low), Number(high)) > MAX_REPEAT)
      throw overflowError('the repetition number is too large');
    const [min, max] = [Number(low), high === '' ? Infinity : Number(high)];
    if (min > max) this.failAt('min repeat greater than max repeat', start);
    return [min, max];
  }

  private repeat(body: Node | undefined, [min, max]: Bounds, start: number): Node {
    if (!body || body.kind === 'anchor') this.failAt('nothing to repeat', start);
    if (body.kind === 'repeat') this.failAt('multiple repeat', start);
    return {
      kind: 'repeat',
      body,
      min,
      max,
      greed: this.accept('?') ? 'lazy' : this.accept('+') ? 'possessive' : 'greedy',
    };
  }

  private atom(token: string): Node {
    const { flags } = this;
    const anchors = ANCHORS[token];
    if (anchors) return { kind: 'anchor', anchor: anchors[flags & MULTILINE ? 1 : 0] ?? anchors[0], flags };
    if (token === '[') return readClass(this, flags);
    if (token === '.') return setNode((point) => point !== NEWLINE || (flags & DOTALL) !== 0);
    if (/^\\\d/.test(token)) {
      const numbered = this.takeNumbered(token);
      return 'point' in numbered
        ? literalNode(this, numbered.point, flags)
        : this.groups.referByNumber(numbered.digits, flags);
    }
    const character = readCharacter(this, token);
    return typeof character === 'string'
      ? setNode(category(character, flags))
      : literalNode(this, character, flags);
  }

  /** Reads on from a `(`. A comment or global flags give no node. */
  private group(start: number, siblings: Node[]): Node | undefined {
    const body = (): Node => this.closed(this.choice(), start);
    if (!this.accept('?')) return this.groups.define(undefined, body);
    let mark = this.take(UNEXPECTED_END);
    if (mark === 'P' || mark === '<') mark += this.take(UNEXPECTED_END);
    switch (mark) {
      case ':':
        return body();
      case '>':
        return { kind: 'atomic', body: body() };
      case 'P<':
        return this.groups.define(this.takeName('>'), body);
      case 'P=':
        return this.groups.referByName(this.takeName(')'), this.flags);
      case '=':
      case '!':
        return { kind: 'look', body: body(), isBehind: false, isNegated: mark === '!' };
      case '<=':
      case '<!':
        return { kind: 'look', body: this.lookingBehind(body), isBehind: true, isNegated: mark === '<!' };
      case '(':
        return this.closed(this.condition(), start);
      case '#':
        while (!this.accept(')'))
          if (this.take() === '') this.failAt('missing ), unterminated comment', start);
        return undefined;
    }
    if (mark !== '-' && !FLAG_LETTERS[mark]) this.fail(`unknown extension ?${mark}`, `?${mark}`);
    const { flags, isGlobal } = readInlineFlags(this, mark, this.flags);
    if (!isGlobal) return this.withFlags(flags, body);
    if (siblings !== this.opening || siblings.length > 0)
      this.failAt('global flags not at the start of the expression', start);
    this.flags = flags;
    return undefined;
  }

  private closed(node: Node, start: number): Node {
    return this.accept(')') ? node : this.failAt('missing ), unterminated subpattern', start);
  }

  private condition(): Node {
    const group = this.groups.askAbout(this.takeName(')'));
    const yes = this.sequence();
    const no: Node = this.accept('|') ? this.sequence() : { kind: 'sequence', parts: [] };
    if (this.next === '|') this.fail('conditional backref with more than two branches');
    return { kind: 'condition', group, parts: [yes, no] };
  }

  private lookingBehind(read: () => Node): Node {
    const outer = this.groups.beforeLookBehind;
    this.groups.beforeLookBehind ??= this.groups.count;
    const node = read();
    this.groups.beforeLookBehind = outer;
    return node;
  }

  private withFlags(flags: number, read: () => Node): Node {
    const outer = this.flags;
    this.flags = flags;
    const node = read();
    this.flags = outer;
    return node;
  }
}
