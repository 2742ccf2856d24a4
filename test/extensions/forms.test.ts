import { describe, expect, test } from 'vitest';
import { loadExtensions } from '../../src/extensions/load.js';
import { run, transpile } from '../../src/index.js';
import { continuesStatement } from '../../src/syntax/incomplete.js';
import { diagnose, places, python, resolved } from '../syntax/support.js';

const statement = (keyword, expand, ...shipped) =>
  loadExtensions([{ name: 'mine', statements: [{ keyword, expand }] }, ...shipped]);

const repeat = statement('repeat', (read, build) => {
  const body = read.block();
  read.expect('until');
  return build.while(build.value(true), [...body, build.if(read.expression(), build.break())]);
});

describe('a soft keyword', () => {
  test.each(['3 => repeat\nrepeat ^0', 'repeat(1)', 'repeat^+1', 'class A:\n  def repeat(self):\n    pass'])(
    'is a name in %j',
    (text) => expect(python(text, repeat)).toBe(python(text)),
  );

  test.each([
    ['repeat 3:\n  pass', '1:8 E_PARSE'],
    ['repeat', '1:7 E_PARSE'],
    ['repeat:\n  pass\nx ^0', '3:1 E_PARSE'],
  ])("gives its own statement's error for %j", (text, place) => {
    expect(places(diagnose(text, repeat))).toEqual([place]);
  });

  test('is tried once at each place, however deep the calls of that name', () => {
    let tries = 0;
    const expand = (read) => {
      tries++;
      read.expression();
      return read.expect('->');
    };
    const options = loadExtensions([{ name: 'fn', expressions: [{ keyword: 'fn', expand }] }]);
    expect(diagnose(`${'fn('.repeat(30)}1${')'.repeat(30)}`, options)).toEqual([]);
    expect(tries).toBe(30);
  });
});

describe('a clause after the block', () => {
  test('has its own line', () => {
    const text = 'repeat:\n  pass\nuntil x';
    const [loop] = resolved(text, repeat).program.body;
    expect([loop.span.start, loop.body[1].span.start]).toEqual([0, text.indexOf('until')]);
  });

  test('goes on with the statement at a prompt, as no other line does', () => {
    expect(continuesStatement('repeat:\n  pass', 'until (x)', repeat)).toBe(true);
    expect(continuesStatement('repeat:\n  pass', 'x ^0', repeat)).toBe(false);
    expect(continuesStatement('if x:\n  pass', 'until (x)', repeat)).toBe(false);
  });
});

describe('read', () => {
  test('takes the end of a line', () => {
    const show = statement('show', (read, build) => {
      const lines = [];
      while (!read.accept('\n')) lines.push(build.output(read.expression()));
      while (read.accept('\n'));
      return lines;
    });
    expect(python('show 1 2\nx', show)).toBe('print(1)\nprint(2)\nx');
  });

  test('stops a loop that takes nothing', () => {
    const stuck = statement('stuck', (read) => {
      while (!read.accept('end'));
    });
    expect(places(diagnose('stuck 1', stuck))).toEqual(['1:1 E_EXTENSION']);
  });

  test('gives a comma to the target, unless the statement wants it', () => {
    const between = (separator) => (read, build) => {
      const target = read.target();
      read.expect(separator);
      return build.assign(read.expression(), target);
    };
    expect(python('let a, *b be c', statement('let', between('be'), 'unpacking'))).toBe('a, *b = c');
    expect(python('set a, b', statement('set', between(','), 'unpacking'))).toBe('a = b');
  });

  test('reports one error for a bad clause, and goes on after the statement', () => {
    const table = statement('table', (read, build) => read.clauses(() => build.output(read.name())));
    expect(python('table:\n  a\n  b\nc', table)).toBe('print(a)\nprint(b)\nc');
    expect(places(diagnose('table:\n  a\n  1\n  2 2\n3 3', table))).toEqual(['3:3 E_PARSE', '5:3 E_PARSE']);
  });
});

describe('build', () => {
  const built = (make, text = 'make') =>
    python(
      text,
      statement('make', (_, build) => make(build, build.name('x'))),
    );

  test.each([
    [(b, x) => b.dict([{ key: x, value: b.set([]) }, { value: x }]), '{x: {*()}, **x}'],
    [
      (b, x) => b.call(x, [b.starred(x)], [{ name: 'k', value: b.value(Uint8Array.of(0, 65)) }]),
      'x(*x, k=b"\\x00A")',
    ],
    [(b, x) => b.index(b.slice(x, undefined, x, x), b.tuple([b.sliceItem(x), x])), 'x[:x:x][x:, x]'],
    [
      (b, x) =>
        b.chain(
          x,
          ['<', 'is'].map((operator) => ({ operator, operand: x })),
        ),
      'x < x is x',
    ],
    [
      (b, x) =>
        b.lambda(
          [
            { name: 'r', kind: '*' },
            { name: x, default: x },
          ],
          b.yield(x),
        ),
      'lambda x=x, *r: (yield x)',
    ],
    [
      (b, x) => b.generator(x, [{ target: b.unpack([b.starred(x)]), iterable: x, conditions: [x] }]),
      '(x for *x, in x if x)',
    ],
    [
      (b, x) => b.dictComprehension(x, b.named('y', x), [{ target: x, iterable: x }]),
      '{x: (y := x) for x in x}',
    ],
    [(b, x) => b.sum(x, x, b.range(x, b.value(2))), 'sum(x for x in range(x, 3))'],
  ])("makes Python's expressions with no option on, case %#", (make, expected) => {
    expect(built((build, x) => build.evaluate(make(build, x)))).toBe(expected);
  });

  test.each([
    [
      (b, x) => b.try(b.pass(), [{ type: x, alias: 'e', body: b.raise(x, x) }]),
      'try:\n    pass\nexcept x as e:\n    raise x from x',
    ],
    [
      (b, x) => b.with([{ manager: x, alias: x }, { manager: x }], b.delete([x])),
      'with x as x, x:\n    del x',
    ],
    [
      (b, x) => b.decorate(b.class('A', [], b.function('f', [], [b.global([x]), b.augment(x, '**', x)])), x),
      '@x\nclass A:\n    def f():\n        global x\n        x **= x',
    ],
    [(b) => [b.import('a.b', 'c'), b.fromImport('a', 'd')], 'import a.b as c\nfrom a import d'],
  ])("makes Python's statements with no option on, case %#", (make, expected) =>
    expect(built(make)).toBe(expected),
  );

  test("names a temporary apart from the program's names", () => {
    const temporary = (build, x) => build.assign(x, build.fresh());
    expect(built(temporary, 'make\nmake')).toBe('_eml_t1 = x\n_eml_t2 = x');
    expect(built(temporary, 'make\n_eml_t1')).toBe('_eml_t_1 = x\n_eml_t1');
  });

  test('reaches a builtin that the program hides', () => {
    const size = (operand, build) => build.call(build.builtin('len'), [operand]);
    const extensions = [{ name: 'size', prefix: [{ operator: '$', precedence: 'sign', expand: size }] }];
    const text = '5 => len\n$"ab" ^0';
    expect(run(text, { extensions }).output).toBe('2\n');
    expect(transpile(text, { extensions })).toBe(
      '_eml_builtin_len = len\n\nlen = 5\nprint(_eml_builtin_len("ab"))\n',
    );
  });

  test('places an error at a node', () => {
    const never = statement('never', (read, build) => build.fail(read.expression().args[0], 'not this'));
    expect(diagnose('never f(1)', never)).toMatchObject([{ column: 9, message: 'not this' }]);
  });

  test('gives each warning once for a body that is used twice', () => {
    const twice = statement('twice', (read) => ((body) => [...body, ...body])(read.block()));
    expect(places(diagnose('twice:\n  x^-1\n  def f():\n    pass', twice))).toEqual(['2:3 W_AUG_UNDECLARED']);
  });
});

describe('a builtin', () => {
  const builtins = {
    echo: {
      value: (a, b = 'default', rest, named) => [a, b, rest, named],
      parameters: ['a', '*rest', 'b=', '**named'],
    },
    count: { source: 'def count(xs):\n    return xs ? 1 + count(xs[1:]) : len(xs)' },
  };
  const options = { extensions: [{ name: 'mine', builtins }, 'keywords'] };

  test('takes the parameters that it declares', () => {
    expect(run('echo(1, 2, c=3) ^0', options).output).toBe("[1, 'default', [2], {'c': 3}]\n");
    expect(() => run('echo(b=1)', options)).toThrow("echo() missing 1 required positional argument: 'a'");
  });

  test("written in EML is out of the reach of the program's names", () => {
    expect(run('None => len\ncount("abc") ^0', options).output).toBe('3\n');
  });

  test('with no Python gets one warning from transpile', () => {
    const warnings = [];
    transpile('count([])\necho(1)\necho(2)', { ...options, onWarning: (warning) => warnings.push(warning) });
    expect(places(warnings)).toEqual(['2:1 W_NO_PYTHON']);
  });

  test.each([
    [{ source: '1 => other' }, 'does not define it'],
    [{ source: 'def' }, 'does not compile'],
    [{ value: Math.max, parameters: ['a=', 'b'] }, 'must be a list of parameters'],
  ])('that is malformed is refused, case %#', (f, message) => {
    expect(() => loadExtensions([{ name: 'mine', builtins: { f } }])).toThrow(message);
  });
});
