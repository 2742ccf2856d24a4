/** A `match` statement as an `if` statement. */
import type { Context } from '../program.js';
import type { Block, Branch, Case, Expression, Match, Name, Of, Pattern, Statement } from '../tree.js';
import { isName, nodesIn, rewriteStatements, type Owner } from '../walk.js';
import { Build, Temporaries } from './build.js';
import { positionalFields } from './records.js';

/** For these, a lone positional pattern is matched against the subject itself. */
const SELF_MATCHING = ['bool', 'bytes', 'dict', 'float', 'frozenset', 'int', 'list', 'set', 'str', 'tuple'];

export function spellOutMatches(body: Block, context: Context): Block {
  return rewriteStatements(body, (node, owner) =>
    node.kind === 'Match' ? match(node, owner, context) : undefined,
  );
}

function match(node: Match, owner: Owner, context: Context): Statement[] {
  const temporaries = new Temporaries(
    new Build({ span: { start: node.span.start, end: node.subject.span.end } }),
    context.program,
    owner,
  );
  const subject = isSteady(node, context) ? node.subject : temporaries.hold(node.subject, 'subject');
  const branches = node.cases.map((each) => branch(each, subject, context));
  const last = branches[branches.length - 1];
  const hasDefault = branches.length > 1 && last.test.kind === 'Constant' && last.test.text === 'True';
  return temporaries.around({
    kind: 'If',
    span: node.span,
    branches: hasDefault ? branches.slice(0, -1) : branches,
    otherwise: hasDefault ? last.body : undefined,
  });
}

/** Whether the subject is a name that no pattern or guard binds. */
function isSteady({ subject, cases }: Match, { module }: Context): boolean {
  if (subject.kind !== 'Name' || module.canChangeMidway(subject.name)) return false;
  return !cases.some(({ pattern }) => nodesIn(pattern).some((node) => isName(node, subject.name)));
}

/** Names are bound once the whole pattern has matched, and before the guard. */
function branch(node: Case, subject: Expression, context: Context): Branch {
  const { span, pattern, guard, body } = node;
  const build = new Build({ span: { start: span.start, end: span.start } });
  const matcher = new Matcher(build, context);
  const tests = matcher.tests(pattern, { ...subject, span: build.span });
  const { captures } = matcher;
  if (guard && captures.length > 0) {
    // A list that is not empty is true, whatever its items are.
    tests.push({
      kind: 'List',
      span: build.span,
      items: captures.map(([target, value]) => ({ kind: 'Walrus', span: build.span, target, value })),
    });
  }
  const all = guard ? [...tests, guard] : tests;
  const bindings = guard ? [] : captures.map(([target, value]) => build.assign(target, value));
  const test = all.length > 0 ? build.join('and', ...all) : build.constant('True');
  return { kind: 'Branch', span, test, body: { ...body, statements: [...bindings, ...body.statements] } };
}

class Matcher {
  readonly captures: [target: Name, value: Expression][] = [];

  constructor(
    private readonly build: Build,
    private readonly context: Context,
  ) {}

  /** What must all hold for the subject to match. */
  tests(pattern: Pattern, subject: Expression): Expression[] {
    switch (pattern.kind) {
      case 'ValuePattern':
        return [this.build.compare(subject, pattern.value.kind === 'Constant' ? 'is' : '==', pattern.value)];
      case 'Capture':
        if (pattern.target) this.captures.push([pattern.target, subject]);
        return pattern.pattern ? this.tests(pattern.pattern, subject) : [];
      case 'OrPattern':
        return this.alternatives(pattern, subject);
      case 'SequencePattern':
        return this.sequence(pattern, subject);
      case 'MappingPattern':
        return this.mapping(pattern, subject);
      case 'ClassPattern':
        return this.instance(pattern, subject);
    }
  }

  private alternatives(pattern: Of<'OrPattern'>, subject: Expression): Expression[] {
    const { build, captures } = this;
    const before = captures.length;
    const each = pattern.patterns.map((part) => this.tests(part, subject));
    this.require(captures.length === before, pattern, 'alternatives that bind names');
    return [
      build.join(
        'or',
        ...each.map((tests) => (tests.length > 0 ? build.join('and', ...tests) : build.constant('True'))),
      ),
    ];
  }

  private sequence(pattern: Of<'SequencePattern'>, subject: Expression): Expression[] {
    const { build } = this;
    const { patterns } = pattern;
    const { program, module } = this.context;
    const isExact =
      !program.mentions('deque') && module.leavesAlone('isinstance', 'len', 'list', 'tuple', 'range');
    this.require(isExact, pattern, 'a sequence pattern, in a program that has deques or hides the builtins,');
    const star = patterns.findIndex((part) => part.kind === 'Capture' && part.isStarred);
    const types: Expression = {
      kind: 'Tuple',
      span: build.span,
      items: ['list', 'tuple', 'range'].map((name) => build.name(name)),
    };
    const length = build.compare(
      build.call('len', subject),
      star < 0 ? '==' : '>=',
      build.integer(patterns.length - (star < 0 ? 0 : 1)),
    );
    const items = patterns.flatMap((part, index) => {
      if (index !== star)
        return this.tests(
          part,
          build.item(subject, build.integer(star >= 0 && index > star ? index - patterns.length : index)),
        );
      const after = patterns.length - 1 - star;
      const slice: Expression = {
        kind: 'Slice',
        span: build.span,
        start: build.integer(star),
        stop: after > 0 ? build.integer(-after) : undefined,
      };
      return this.tests(part, build.call('list', build.item(subject, slice)));
    });
    return [build.call('isinstance', subject, types), length, ...items];
  }

  private mapping(pattern: Of<'MappingPattern'>, subject: Expression): Expression[] {
    const { build } = this;
    const { keys, patterns } = pattern;
    this.require(
      this.context.module.leavesAlone('isinstance', 'dict'),
      pattern,
      'a mapping pattern, in a program that hides the builtins,',
    );
    return [
      build.call('isinstance', subject, build.name('dict')),
      ...keys.map((key) => build.compare(key, 'in', subject)),
      ...keys.flatMap((key, index) => this.tests(patterns[index], build.item(subject, key))),
    ];
  }

  private instance(pattern: Of<'ClassPattern'>, subject: Expression): Expression[] {
    const { build } = this;
    const { program, module } = this.context;
    const { type, patterns } = pattern;
    const unnamed = patterns.length - pattern.labels.length;
    const fields = positionalFields(type, this.context)?.slice(0, unnamed) ?? [];
    const labels = [...fields, ...pattern.labels.map(({ name }) => name)];
    const positional = patterns.length - labels.length;
    const matchesSelf = SELF_MATCHING.some((name) => isName(type, name) && module.leavesAlone(name));
    this.require(positional <= (matchesSelf ? 1 : 0), pattern, 'a class pattern with positional parts');
    // An attribute is read more than once.
    const mayRunCode = labels.length > 0 && program.mentions('property', '__getattr__', '__get__');
    this.require(
      !mayRunCode && module.leavesAlone('isinstance', 'hasattr'),
      pattern,
      'a class pattern, in a program that has properties or hides the builtins,',
    );
    return [
      build.call('isinstance', subject, type),
      ...labels.map((name) => build.call('hasattr', subject, build.text(name))),
      ...patterns.flatMap((part, index) =>
        this.tests(part, index < positional ? subject : build.attribute(subject, labels[index - positional])),
      ),
    ];
  }

  private require(isExact: boolean, pattern: Pattern, what: string): void {
    if (!isExact) this.context.module.refuse(pattern, `${what} cannot be converted exactly`);
  }
}
