import { describe, expect, test } from 'vitest';
import { formatError, run } from '../../src/index.js';

function failureOf(...lines) {
  try {
    run(lines.join('\n'), { extensions: ['python'], limits: { steps: 100_000 } });
  } catch (error) {
    return error;
  }
  throw new Error('the program ran to its end');
}

/** The lines of the traceback that are not frames. */
const outline = (error) =>
  formatError(error)
    .split('\n')
    .filter((line) => /^\S/.test(line) && !line.startsWith('Traceback'));

describe('what classes cannot do', () => {
  test.each([
    ['class A(list):\n    pass', "a subclass of 'list'"],
    ['class A(UnicodeDecodeError):\n    pass', "a subclass of 'UnicodeDecodeError'"],
    ['class A(metaclass=print):\n    pass', 'a metaclass'],
    ['class A:\n    def __getattribute__(self, name):\n        pass', '__getattribute__'],
    ['class A:\n    pass\nA() => a\n1 => a.x\nproperty() => A.x', "the descriptor of 'x'"],
    ['class A:\n    pass\nprint => A.__set__', '__set__'],
    ['super(bool, True)', "super() for a 'bool'"],
    ['Exception.__subclasses__()', '__subclasses__'],
    ['list[int]', 'list[...]'],
    ['<M>([1, 2])[::2]', 'a step'],
    ['<M>([1, 2]).sum(keepdims=True)', 'these arguments'],
  ])('%s is unsupported', (source, named) => {
    expect(failureOf(source)).toMatchObject({ kind: 'unsupported', message: expect.stringContaining(named) });
  });
});

describe('a traceback', () => {
  const raising = (ending) =>
    failureOf(
      'class Mine(Exception):',
      '    pass',
      'try:',
      '    1 / 0',
      'except Exception as e:',
      `    ${ending}`,
    );

  test('shows the cause in place of the context', () => {
    const error = raising('raise Mine("bad") from KeyError(1)');
    expect(error.exception).toMatchObject({ type: 'Mine', cause: { type: 'KeyError' } });
    expect(outline(error)).toEqual([
      'KeyError: 1',
      'The above exception was the direct cause of the following exception:',
      'Mine: bad',
    ]);
  });

  test('shows no context after "from None"', () => {
    expect(outline(raising('raise Mine from None'))).toEqual(['Mine']);
  });

  test('shows an exception that is its own cause once', () => {
    expect(outline(raising('raise e from e'))).toEqual(['ZeroDivisionError: division by zero']);
  });

  test('shows notes under the message that the class gives', () => {
    const error = failureOf(
      'class Mine(Exception):',
      '    def __str__(self):',
      '        return "my words"',
      'Mine() => error',
      'error.add_note("a note")',
      'raise error',
    );
    expect(outline(error)).toEqual(['Mine: my words', 'a note']);
  });
});

test('a subclass of SystemExit gives its status', () => {
  expect(() => run('class Quit(SystemExit):\n    pass\nraise Quit(3)', { extensions: ['python'] })).toThrow(
    expect.objectContaining({ exitCode: 3 }),
  );
});

test('making a deep chain of classes counts towards the limits', () => {
  const error = failureOf('object => A', 'for i in range(2000):', '    class A(A):', '        pass');
  expect(error).toMatchObject({ kind: 'limit', limit: 'steps' });
});
