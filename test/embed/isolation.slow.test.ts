import { compile, run } from 'eml-ts';
import { describe, expect, test } from 'vitest';
import { inNode, lines } from './support.js';

const MODULES = ['collections', 'json', 'math', 'random', 'string', 'sys', 'time'];
const IMPORTS = MODULES.map((name) => `import ${name}\n`).join('');
const JAVASCRIPT_NAMES = [
  'constructor',
  'prototype',
  '__proto__',
  'toString',
  'valueOf',
  'hasOwnProperty',
  'length',
];
/** Fields of the interpreter's own objects. */
const INTERNAL_NAMES = ['thread', 'host', 'run', 'type', 'text', 'globals'];

describe('a script reaches no JavaScript', () => {
  const subjects = [
    '1',
    '1.5',
    '"a"',
    '"a" * 999',
    '[]',
    '{}',
    'None',
    'len',
    'int',
    'math',
    'f',
    'A',
    'A()',
  ];
  const given = { data: { a: 1 }, items: [1], callback: () => 1 };

  test.each([...subjects, 'ValueError()', ...Object.keys(given)])('through %s', (subject) => {
    const source = lines(
      `${IMPORTS}def f():\n    pass\nclass A:\n    1 => a\n${subject} => subject`,
      'def reaches(read, argument):',
      '    try:\n        read(argument)\n        return True',
      '    except LookupError:\n        return False',
      '    except AttributeError:\n        return False',
      '    except TypeError:\n        return False',
      'def by_attribute(name):\n    getattr(subject, name)',
      'def by_key(name):\n    subject[name]',
      'def by_field(name):\n    ("{0." + name + "}").format(subject)',
      'def by_index_field(name):\n    ("{0[" + name + "]}").format(subject)',
      'def by_percent(name):\n    ("%(" + name + ")s") % subject',
      '[by_attribute, by_key, by_field, by_index_field, by_percent] => ways',
      '[name for name in names if any([reaches(way, name) for way in ways])] ^0',
    );
    const names = [...JAVASCRIPT_NAMES, ...INTERNAL_NAMES, '__class__'];
    expect(run(source, { globals: { ...given, names } }).output).toBe("['__class__']\n");
  });

  test.each([...JAVASCRIPT_NAMES, 'process', 'globalThis', 'require', 'fs'])('by the name %s', (name) => {
    expect(() => run(name)).toThrow('NameError');
    expect(() => run(`import ${name}`, { modules: {} })).toThrow('ModuleNotFoundError');
    expect(run('').get(name)).toBeUndefined();
  });

  test.each(['open("x")', 'import os', 'import subprocess', 'eval("1")', '__import__("os")'])(
    'by %s',
    (source) => {
      expect(() => run(source)).toThrow(expect.objectContaining({ kind: 'unsupported' }));
    },
  );

  test("and cannot change the host's data or prototypes", () => {
    const data = { items: [1] };
    const source = 'data["items"].append(2)\n{"polluted": 1} => data["__proto__"]';
    const copy = run(source, { globals: { data } }).get('data');
    expect(data).toEqual({ items: [1] });
    expect(Object.keys(copy)).toEqual(['items', '__proto__']);
    expect([copy.polluted, {}.polluted]).toEqual([undefined, undefined]);
  });
});

describe('runs share nothing', () => {
  const PLACES = [
    ...MODULES,
    ...[
      'len',
      'int',
      'object',
      'type',
      'ValueError',
      'NotImplemented',
      'None',
      '()',
      'str.upper',
      'type(len)',
    ],
    ...['math.sqrt', 'sys.argv', 'sys.stdout', 'random.Random', 'random.random', 'collections.Counter'],
    ...['json.JSONDecodeError', 'object.__init__', 'int.__dict__', 'math.__dict__', 'ValueError.__dict__'],
  ];
  const CHANGES = [
    'setattr(place, "mark", 1)',
    '"mark" => place.__doc__',
    '"mark" => place.__name__',
    '1 => place["mark"]',
    'place.append("mark")',
  ];

  test.each(PLACES)('through %s', (place) => {
    const views = ['repr(place)', 'hasattr(place, "mark")', 'place.__doc__', 'place.__name__'];
    // Whatever is refused, as an exception or as unsupported, is safe too.
    const attempt = (statement) => {
      try {
        return run(`${IMPORTS}${place} => place\n${statement}`).output;
      } catch (error) {
        expect(error.kind).toMatch(/exception|unsupported/);
        return error.message;
      }
    };
    const look = () => views.map((view) => attempt(`${view} ^0`));
    const before = look();
    CHANGES.forEach(attempt);
    expect(look()).toEqual(before);
  });

  test('through a compiled script, its modules, its caches or the library', () => {
    const script = compile(
      lines(
        `${IMPORTS}import util`,
        '@cold\ndef noisy(n):\n    "computed" ^0',
        'noisy(1)\nutil.seen.append(1)\nshared.append(1)',
        '(util.seen, shared, math.pi, len([]), random.random(), id(util)) ^0',
        '3 => math.pi\nabs => len\nrandom.seed(5)',
      ),
      { modules: { util: '[] => seen' } },
    );
    const options = { globals: { shared: [] }, seed: 1 };
    const { output } = script.run(options);
    expect(output).toContain('computed\n([1], [1], 3.141592653589793, 0, 0.13436424411240122, ');
    expect(script.run(options).output).toBe(output);
  });

  test('so 10,000 of them leave memory flat', async () => {
    const printed = await inNode(
      `import { run } from 'eml-ts';
      const heapAfter = (count) => {
        for (let n = 0; n < count; n++) {
          const source = \`import math\\nclass C\${n}:\\n    def m(self):\\n        f(\${n}) => self.a\${n}\\nC\${n}().m() ^0\\n\`;
          const ending = ['', '1 / 0', '(', 'while True:\\n    pass'][n % 4];
          try {
            run(source + ending, { globals: { f: (x) => [x] }, limits: { steps: 100 } });
          } catch (error) {
            if (!error.kind) throw error;
          }
        }
        gc();
        return process.memoryUsage().heapUsed;
      };
      const warm = heapAfter(2000);
      console.log(heapAfter(10_000) - warm);`,
      ['--expose-gc'],
    );
    // Keeping as little as a hundred bytes from each run would exceed this.
    expect(Number(printed)).toBeLessThan(1_000_000);
  });
});
