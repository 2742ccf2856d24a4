import { typeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { inC } from '../../runtime/calls/declared.js';
import { toSize } from '../../runtime/operations/convert.js';
import { ClosureIterator } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { List } from '../../runtime/values/list.js';
import { isStr, makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { MappingProxy } from '../../library/core/mapping-proxy.js';
import { callBuiltin } from '../general.js';
import { join } from '../../library/text/join.js';
import { cannotCreate, groupText, groupTexts, Match } from './match.js';
import type { Matcher, Spans } from './matcher.js';
import { patternType, type Pattern } from './pattern.js';
import { expandTemplate } from './template.js';

const iteratorType = new Type('callable_iterator');

function finder(find: (matcher: Matcher) => Spans | undefined) {
  return function (this: Thread, self: Pattern, string: Value, pos?: Value, endpos?: Value): Value {
    const matcher = self.matcher(this, string, pos, endpos);
    const spans = find(matcher);
    return spans ? new Match(self, matcher.subject, spans) : null;
  };
}

function finditer(this: Thread, self: Pattern, string: Value, pos?: Value, endpos?: Value): Value {
  const matcher = self.matcher(this, string, pos, endpos);
  return new ClosureIterator(iteratorType, () => {
    const spans = matcher.search();
    return spans && new Match(self, matcher.subject, spans);
  });
}

function findall(this: Thread, self: Pattern, string: Value, pos?: Value, endpos?: Value): List {
  const matcher = self.matcher(this, string, pos, endpos);
  const { subject } = matcher;
  const count = self.tree.groupCount;
  const found: Value[] = [];
  for (let spans; (spans = matcher.search());) {
    const item =
      count > 1 ? new Tuple(groupTexts(subject, spans, count, '')) : groupText(subject, spans, count, '');
    this.growTo(found.push(item));
  }
  return new List(found);
}

/** The searches that take a `pos` and an `endpos`. */
export const SEARCHES = {
  findall,
  finditer,
  fullmatch: finder((matcher) => matcher.match(true)),
  match: finder((matcher) => matcher.match(false)),
  search: finder((matcher) => matcher.search()),
};

/** Visits up to `most` matches, or all for 0, each with the text before it. Gives the text after the last. */
function cut(matcher: Matcher, most: number, visit: (before: Value, spans: Spans) => void): Value {
  const { subject } = matcher;
  let end = 0;
  for (let count = 0, spans; (most === 0 || count < most) && (spans = matcher.search()); count++) {
    visit(subject.slice(end, spans[0]), spans);
    end = spans[1];
  }
  return subject.slice(end, subject.end);
}

export function split(this: Thread, self: Pattern, string: Value, maxsplit: Value = 0): List {
  const most = toSize(this, maxsplit);
  const matcher = self.matcher(this, string);
  const pieces: Value[] = [];
  const rest = cut(matcher, most, (before, spans) => {
    pieces.push(before);
    for (let group = 1; group <= self.tree.groupCount; group++)
      pieces.push(groupText(matcher.subject, spans, group, null));
    this.growTo(pieces.length + 1);
  });
  pieces.push(rest);
  return new List(pieces);
}

export function subn(this: Thread, self: Pattern, repl: Value, string: Value, count: Value = 0): Tuple {
  const most = toSize(this, count);
  const isFunction = !isStr(repl) && callBuiltin(this, 'callable', [repl]) === true;
  const template = isFunction ? undefined : self.template(this, repl);
  const matcher = self.matcher(this, string);
  const { subject } = matcher;
  const pieces: Value[] = [];
  let [length, replaced] = [0, 0];
  const add = (piece: Value): void => {
    if (isStr(piece)) this.checkSize((length += piece.length));
    if (piece !== null) this.growTo(pieces.push(piece));
  };
  const rest = cut(matcher, most, (before, spans) => {
    replaced++;
    if (before !== '') add(before);
    add(
      template
        ? makeStr(expandTemplate(template, subject, spans))
        : call(this, repl, [new Match(self, subject, spans)]),
    );
  });
  if (replaced === 0) return Tuple.pair(rest, 0);
  add(rest);
  return Tuple.pair(join.call(this, '', new List(pieces)), replaced);
}

export function sub(this: Thread, self: Pattern, repl: Value, string: Value, count?: Value): Value {
  return subn.call(this, self, repl, string, count).at(0);
}

class GroupIndex extends MappingProxy<Pattern> {
  snapshot(thread: Thread): Dict {
    const dict = new Dict();
    for (const [group, name] of this.owner.groupNames) dict.set(thread, name, group);
    return dict;
  }
}

export const patternTable = typeTable<Pattern>(patternType, {
  construct: cannotCreate(patternType),
  get methods() {
    const searches = Object.entries(SEARCHES).map(
      ([name, run]) => [name, inC(run, 'self, string, pos=, endpos=')] as const,
    );
    return {
      ...Object.fromEntries(searches),
      split: inC(split, 'self, string, maxsplit='),
      sub: inC(sub, 'self, repl, string, count='),
      subn: inC(subn, 'self, repl, string, count='),
    };
  },
  properties: {
    flags: (self) => self.tree.flags,
    groupindex: (self) => (self.tree.groupNumbers.size === 0 ? new Dict() : new GroupIndex(self)),
    groups: (self) => self.tree.groupCount,
    pattern: (self) => self.source,
  },
});
