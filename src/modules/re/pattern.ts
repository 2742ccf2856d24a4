import { repr } from '../../runtime/operations/repr.js';
import { hashPair } from '../../runtime/tables/tuple-hash.js';
import type { Thread } from '../../runtime/thread.js';
import { makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { Type } from '../../runtime/values/type.js';
import { EmlObject, type ComparisonOperator, type Value } from '../../runtime/values/value.js';
import { firstCharacters } from '../../library/text/code-points.js';
import { compileTree } from './compiler.js';
import { FLAGS, spellFlags, UNICODE } from './flags.js';
import { Matcher } from './matcher.js';
import { parsePattern } from './parser.js';
import type { Program } from './program.js';
import { Subject } from './subject.js';
import { parseTemplate, type Template } from './template.js';
import type { Tree } from './tree.js';

export const patternType = new Type('re.Pattern', { moduleName: 're' });
const SHOWN_LENGTH = 200;

export class Pattern extends EmlObject {
  readonly tree: Tree;
  readonly program: Program;
  /** By number, for the groups that have one. */
  readonly groupNames = new Map<number, Str>();
  private lastTemplate: { readonly source: Value; readonly parts: Template } | undefined = undefined;

  constructor(
    thread: Thread,
    readonly source: Str,
    flags: number,
  ) {
    super();
    this.tree = parsePattern(thread, source, flags);
    this.program = compileTree(thread, this.tree);
    for (const [name, group] of this.tree.groupNumbers) this.groupNames.set(group, makeStr(name));
  }

  get type(): Type {
    return patternType;
  }

  matcher(thread: Thread, string: Value, pos?: Value, endpos?: Value): Matcher {
    return new Matcher(this.program, new Subject(thread, string, pos, endpos));
  }

  template(thread: Thread, source: Value): Template {
    if (this.lastTemplate?.source !== source)
      this.lastTemplate = { source, parts: parseTemplate(thread, this.tree, source) };
    return this.lastTemplate.parts;
  }

  override repr(thread: Thread): string {
    const ascending = Object.entries(FLAGS).sort((a, b) => a[1] - b[1]);
    const flags = spellFlags(this.tree.flags & ~UNICODE, 're.', ascending);
    return `re.compile(${firstCharacters(repr(thread, this.source), SHOWN_LENGTH)}${flags && `, ${flags}`})`;
  }

  override hash(thread: Thread): number {
    return hashPair(thread, this.source, this.tree.flags);
  }

  override compare(_thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    if (!(other instanceof Pattern) || (operator !== '==' && operator !== '!=')) return undefined;
    const isSame = this.tree.flags === other.tree.flags && textOf(this.source) === textOf(other.source);
    return isSame === (operator === '==');
  }
}
