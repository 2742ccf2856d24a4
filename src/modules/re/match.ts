import { expected } from '../../runtime/calls/arity.js';
import { typeTable, type Entry, type NativeMethod } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { indexError, typeError } from '../../runtime/errors.js';
import { asIndex } from '../../runtime/operations/convert.js';
import { repr } from '../../runtime/operations/repr.js';
import { hashKey } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { isStr, textOf, type Str } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';
import { firstCharacters, sizedStr } from '../../library/text/code-points.js';
import type { Spans } from './matcher.js';
import type { Pattern } from './pattern.js';
import type { Subject } from './subject.js';
import { expandTemplate } from './template.js';

const matchType = new Type('re.Match', { moduleName: 're' });
const SHOWN_LENGTH = 50;

export function groupText(subject: Subject, spans: Spans, group: number, absent: Value): Value {
  return spans[2 * group + 1] < 0 ? absent : subject.slice(spans[2 * group], spans[2 * group + 1]);
}

export function groupTexts(subject: Subject, spans: Spans, count: number, absent: Value): Value[] {
  const texts: Value[] = [];
  for (let group = 1; group <= count; group++) texts.push(groupText(subject, spans, group, absent));
  return texts;
}

export class Match extends EmlObject {
  constructor(
    readonly pattern: Pattern,
    readonly subject: Subject,
    readonly spans: Spans,
  ) {
    super();
  }

  get type(): Type {
    return matchType;
  }

  /** -1 if no group has matched. */
  get lastGroup(): number {
    return this.spans[this.pattern.program.lastGroupRegister];
  }

  /** The number of the group that a number or a name stands for. */
  groupFor(thread: Thread, key: Value = 0): number {
    const { groupCount, groupNumbers } = this.pattern.tree;
    const group = isStr(key) ? groupNumbers.get(textOf(key)) : asIndex(thread, key);
    if (typeof group === 'number' && group >= 0 && group <= groupCount) return group;
    if (groupNumbers.size > 0) hashKey(thread, key, 'dict key');
    throw indexError('no such group');
  }

  span(group: number): Tuple {
    return Tuple.pair(this.spans[2 * group], this.spans[2 * group + 1]);
  }

  override getItem(thread: Thread, key: Value): Value {
    return groupText(this.subject, this.spans, this.groupFor(thread, key), null);
  }

  override repr(thread: Thread): string {
    const shown = firstCharacters(repr(thread, this.getItem(thread, 0)), SHOWN_LENGTH);
    return `<re.Match object; span=${this.span(0).repr(thread)}, match=${shown}>`;
  }
}

function group(this: Thread, self: Match, ...keys: Value[]): Value {
  if (keys.length <= 1) return self.getItem(this, keys.length === 0 ? 0 : keys[0]);
  return new Tuple(keys.map((key) => self.getItem(this, key)));
}

function groups({ subject, spans, pattern }: Match, absent: Value = null): Tuple {
  return new Tuple(groupTexts(subject, spans, pattern.tree.groupCount, absent));
}

function groupdict(this: Thread, { subject, spans, pattern }: Match, absent: Value = null): Dict {
  const dict = new Dict();
  for (const [number, name] of pattern.groupNames)
    dict.set(this, name, groupText(subject, spans, number, absent));
  return dict;
}

function expand(this: Thread, { subject, spans, pattern }: Match, template: Value): Str {
  return sizedStr(this, expandTemplate(pattern.template(this, template), subject, spans));
}

function ofGroup(read: (self: Match, group: number) => Value): Entry<NativeMethod<Match>> {
  function method(this: Thread, self: Match, key?: Value): Value {
    return read(self, self.groupFor(this, key));
  }
  return [method, 0, 1, expected];
}

export function cannotCreate(type: Type): Entry<() => never> {
  const refuse = (): never => {
    throw typeError(`cannot create '${type.name}' instances`);
  };
  return [refuse, 0, Infinity];
}

export const matchTable = typeTable<Match>(matchType, {
  construct: cannotCreate(matchType),
  get methods() {
    return {
      end: ofGroup((self, number) => self.spans[2 * number + 1]),
      expand: inC(expand, 'self, template'),
      group: [group, 0, Infinity] as const,
      groupdict: inC(groupdict, 'self, default='),
      groups: inC(groups, 'self, default='),
      span: ofGroup((self, number) => self.span(number)),
      start: ofGroup((self, number) => self.spans[2 * number]),
    };
  },
  properties: {
    endpos: (self) => self.subject.end,
    lastgroup: (self) => self.pattern.groupNames.get(self.lastGroup) ?? null,
    lastindex: (self) => (self.lastGroup < 0 ? null : self.lastGroup),
    pos: (self) => self.subject.start,
    re: (self) => self.pattern,
    regs: (self) =>
      new Tuple(Array.from({ length: self.pattern.tree.groupCount + 1 }, (_, number) => self.span(number))),
    string: (self) => self.subject.str,
  },
});
