import { describe, expect, test } from 'vitest';
import { EmlError, run, traceFormatter } from '../../src/index.js';

function eventsOf(source, options = {}) {
  const events = [];
  try {
    run(source, { ...options, observer: (event) => events.push(event) });
  } catch (error) {
    if (!(error instanceof EmlError)) throw error;
  }
  return events;
}

/** Each event but the first and the last, as its type and the values of its fields in order. */
function recordsOf(source, options) {
  return eventsOf(source, options).slice(1, -1).map(valuesOf);
}

function valuesOf(event) {
  const fields = Object.entries(event).filter(([name]) => !['type', 'place', 'depth'].includes(name));
  return [event.type.slice('eml:'.length), ...fields.map(([, value]) => value)];
}

const shownValue = (source) => eventsOf(source).findLast(({ type }) => type === 'eml:assign').value;

describe('events', () => {
  test('a run starts with its file and ends with a count of outputs', () => {
    expect(eventsOf('"a" ^0\n1 ^0("")', { path: 'src/two.eml' }).map(valuesOf)).toEqual([
      ['run:start', 'two.eml', 2],
      ['output', 'a', '\n'],
      ['output', '1', ''],
      ['run:done', true, 2, 0],
    ]);
  });

  test('print, prompts and sys.stdout are output too, and sys.stderr is not', () => {
    const source = 'import sys\nprint(1, "😀")\ninput("? ")\nsys.stdout.write("w")\nsys.stderr.write("e")';
    expect(recordsOf(source, { input: ['y'] })).toEqual([
      ['output', '1 😀', '\n'],
      ['output', '? ', ''],
      ['output', 'w', ''],
    ]);
  });

  test('an overlay declares once, and then augments', () => {
    expect(recordsOf('x^+1\nx^+2\n"s" => x')).toEqual([
      ['assign', 'x', '1', true],
      ['augment', 'x', '+', '3'],
      ['assign', 'x', "'s'", false],
    ]);
  });

  test('an index or a slice is labelled by its object', () => {
    expect(recordsOf('[[1]] => m\n2 => m[0][0]\nm[0] += [3]\nm[0][1] *= 2\nm[0:1] += [4]').slice(1)).toEqual([
      ['assign', '…[…]', '2', false],
      ['augment', 'm[…]', '+', '[2, 3]'],
      ['augment', '…[…]', '*', '6'],
      ['augment', 'm[…]', '+', '[[2, 6], 4]'],
    ]);
  });

  test("a store to a class's attribute is announced first", () => {
    expect(recordsOf('class C:\n  0 => n\n5 => C.n\nC.n += 1').slice(2)).toEqual([
      ['assign', 'C.n', '5'],
      ['assign', 'C[…]', '5', false],
      ['assign', 'C.n', '6'],
      ['augment', 'C[…]', '+', '6'],
    ]);
  });

  test('a comprehension assigns each item, and a loop and Σ do not', () => {
    expect(recordsOf('[i for i in [1:2] if i > 1]\nfor j in [1:2]:\n  pass\nΣ(k, k in [1:3])')).toEqual([
      ['assign', 'i', '1', false],
      ['assign', 'i', '2', false],
      ['sum', 'k', 3, '6'],
    ]);
  });

  test('a cold function misses and then hits', () => {
    expect(recordsOf('@cold\ndef f(n):\n  return n + 1\nf(1)\nf(1)')).toEqual([
      ['def', 'f', ['n'], 'cold', false],
      ['call', 'f', ['1'], 'cold'],
      ['cache:miss', 'f', ['1']],
      ['return', 'f', '2'],
      ['cache:hit', 'f', ['1'], '2'],
    ]);
  });

  test('a method leaves out self, and has no return if it raises', () => {
    const source = 'class C:\n  def m(self, a):\n    raise KeyError(a)\ntry:\n  C().m(1)\nexcept:\n  pass';
    expect(recordsOf(source)).toEqual([
      ['classdef', 'C', ['m']],
      ['call', 'C.m', ['1'], 'neutral'],
    ]);
  });

  test.each([
    ['max_wait=9', '[False, True].pop', ['start', 'resolved', 'done']],
    ['max_wait=9, check_interval=0.001', '[True, False].pop', ['start', 'wait', 'resolved', 'done']],
    ['max_wait=0, timeout_action="return"', 'False', ['start', 'timeout', 'timeout']],
  ])('a temporal loop with %s reports its phases', (settings, condition, phases) => {
    const source = `@temporal_loop(${settings})\nasync def f():\n  await temporal_wait(${condition})\nrun_temporal(f)`;
    const seen = eventsOf(source).flatMap(({ type }) => /^eml:temporal:(.*)/.exec(type)?.[1] ?? []);
    expect(seen).toEqual(phases);
  });

  test.each([
    ['1 +\nbreak', ['compile:error', 2, ['E_PARSE', 'E_BREAK_OUTSIDE_LOOP']]],
    ['1 / 0', ['run:error', 'ZeroDivisionError', 'division by zero']],
    ['import sys\nsys.exit(3)', ['run:error', 'SystemExit', '3']],
    ['import sys\nsys.exit()', ['run:done', true, 0, 0]],
    ['while True:\n  pass', ['run:error', 'Limit', 'exceeded the limit of 50 steps']],
    ['import socket', ['run:incomplete', 'unsupported', "the module 'socket'"]],
  ])('the last event says how %j ended', (source, last) => {
    expect(valuesOf(eventsOf(source, { limits: { steps: 50 } }).at(-1))).toEqual(last);
  });

  test('each has its place and depth, as plain data', () => {
    const events = eventsOf('import m\nm.f(1)', { modules: { m: 'def f(a):\n  a => b\n  return b' } });
    expect(
      events.slice(2, -1).map(({ type, place, depth }) => [type, place.path, place.line, depth]),
    ).toEqual([
      ['eml:call', 'main.eml', 2, 0],
      ['eml:assign', 'm.eml', 2, 1],
      ['eml:return', 'm.eml', 3, 1],
    ]);
    expect(JSON.parse(JSON.stringify(events))).toEqual(events);
  });

  test("the host's later calls are observed", () => {
    const types = [];
    const result = run('def f():\n  return 1', { observer: ({ type }) => types.push(type) });
    expect(result.call('f')).toBe(1);
    expect(types.slice(-2)).toEqual(['eml:call', 'eml:return']);
  });
});

describe('values', () => {
  const NOISY = `import collections
class C:
  def __repr__(self):
    "repr ran" ^0
    return "c"
  def __hash__(self):
    "hash ran" ^0
    return 1
  def m(self):
    pass
`;

  test.each([
    ['C()', '<C object>'],
    ['[(C(),), {1: C()}]', '[(<C object>,), {1: <C object>}]'],
    ['ValueError(C())', 'ValueError(<C object>)'],
    ['C().m', '<bound method C.m of <C object>>'],
    ['[C.m, iter([]), "<a at 0x1>"]', "[<function C.m>, <list_iterator object>, '<a at 0x1>']"],
    ['collections.deque([C()])', 'deque([<C object>])'],
    ['collections.Counter([C()])', '<Counter object>'],
    ['pow(10, 5000)', '<int object>'],
    ['C.__dict__', '<mappingproxy object>'],
  ])("%s is shown without running the program's code", (expression, shown) => {
    const source = `${NOISY}${expression} => v`;
    expect(shownValue(source)).toBe(shown);
    expect(run(source, { observer() {} }).output).toBe(run(source).output);
  });

  test('a cycle is cut, and a value of enormous repr is only named', () => {
    expect(shownValue('[] => a\na.append(a)\na => b')).toBe('[[...]]');
    expect(shownValue('["x" * 1000] => a\nfor i in [1:40]:\n  [a, a] => a')).toBe('<list object>');
  });

  test('showing them takes no steps and no ids from the program', () => {
    const source = 'list([1:500]) => a\nfor i in [1:50]:\n  [a, iter(a)] => b\nid(object()) ^0';
    const limits = { steps: 1000 };
    expect(run(source, { limits, observer() {} }).output).toBe(run(source, { limits }).output);
  });

  test("the program cannot catch the observer's own error", () => {
    const observer = ({ type }) => {
      if (type === 'eml:assign') throw new Error('stop');
    };
    expect(() => run('try:\n  1 => x\nexcept:\n  pass', { observer })).toThrow(new Error('stop'));
  });
});

describe('traceFormatter', () => {
  const pretty = (source) => eventsOf(source).map(traceFormatter()).join('');

  test('indents by call, under source lines', () => {
    expect(pretty('def twice(n):\n    return n * 2\ntwice(4) => x\nx ^0')).toBe(`main.eml
    1 │ def twice(n):
      │   · defines twice(n)
    3 │ twice(4) => x
      │   → twice(4)
    2 │   return n * 2
      │     ← 8
    3 │ twice(4) => x
      │   · x = 8
    4 │ x ^0
      │   » '8'
done
`);
  });

  test('lets nothing control the terminal', () => {
    expect(pretty('raise ValueError("\x1b[2J")')).toContain('! ValueError: <U+001B>[2J');
    expect(pretty('"\x1b[2J" ^0')).not.toContain('\x1b');
  });
});
