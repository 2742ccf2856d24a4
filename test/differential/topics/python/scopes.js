/** A few names that are declared, bound, deleted and read in nests of functions, lambdas and classes; and imports. */
import { block, guarded, linesOf } from '../../lines.js';

const NAMES = ['x', 'y', 'z'];

class Writer {
  count = 0;

  constructor(chance) {
    this.chance = chance;
  }

  simple({ isClass }) {
    const { chance } = this;
    const [name, other] = [chance.pick(NAMES), chance.pick(NAMES)];
    const value = ++this.count;
    const statements = [
      `print(${name}, ${other})`,
      `print(${name})`,
      `${value} => ${name}`,
      `${name}${chance.word('^+ +=')}${value}`,
      `del ${name}`,
      `print((${name} := ${value}), ${other})`,
      `later.append(lambda v=${name}: (v, ${other}))`,
      `later.append((${name} for i in [${other}]).__next__)`,
      `print([${name} for i in [${other}]])`,
      block(`for ${name} in [${value}]`, 'pass'),
      `from math import floor as ${name}\n${value} => ${name}`,
    ];
    return guarded(
      chance.pick(isClass ? statements : [...statements, `print([${name} := i for i in [${value}]])`]),
    );
  }

  /** `enclosing` has the names that a `nonlocal` can reach. */
  body(place) {
    const { chance } = this;
    const nests = () => place.depth > 0 && chance.happens(0.4);
    return chance.some(2, 5, () => (nests() ? this.scope(place, chance.happens(0.3)) : this.simple(place)));
  }

  scope({ depth, enclosing }, isClass) {
    const { chance } = this;
    const roles = NAMES.map((name) => [
      name,
      chance.word(`global own any ${enclosing.includes(name) ? 'nonlocal nonlocal' : ''}`),
    ]);
    const start = roles.flatMap(
      ([name, role]) => ({ any: [], own: `${++this.count} => ${name}` })[role] ?? `${role} ${name}`,
    );
    const reachable = roles.filter(
      ([name, role]) => role === 'own' || (role !== 'global' && enclosing.includes(name)),
    );
    const body = this.body({
      depth: depth - 1,
      isClass,
      enclosing: isClass ? enclosing : reachable.map(([name]) => name),
    });
    const title = `s${++this.count}`;
    if (isClass)
      return [
        block(`class ${title}`, start, body),
        `print(${NAMES.map((name) => `hasattr(${title}, "${name}")`).join(', ')})`,
      ];
    return [block(`def ${title}()`, start, body), `${title}()`, `later.append(${title})`];
  }
}

export function declarations(chance) {
  const writer = new Writer(chance);
  const top = { depth: 3, enclosing: [], isClass: false };
  const calls = block('for function in later[:12]', guarded('print(function())'));
  return ['[] => later', '1, 2 => x, y', writer.scope(top, false), writer.body(top), calls];
}

const MODULES = ['one', 'two', 'kit.three', 'kit.deep.four'];

/** An error is shown without its message, which has the module's path. */
function importing(chance) {
  const module = chance.pick([...MODULES, ...MODULES, 'math', 'absent', 'kit.absent']);
  const statements = chance.pick([
    [`import ${module}`, `print(${module}.__name__, ${module}.value)`],
    [`import ${module} as m`, 'm.value += 1', 'print(m.get())'],
    [`from ${module} import value`, 'value ^0'],
    [`from ${module} import get as read, value as copy`, 'print(read(), copy)'],
    [`from ${module} import bump`, 'bump()'],
    [`from ${module} import absent`],
    ['from kit import three', 'print(three.__name__)'],
  ]);
  return [
    block('try', statements),
    block('except Exception as error', 'print(__name__, type(error).__name__)'),
  ];
}

export function imports(chance) {
  const imported = () => chance.some(0, 1, () => importing(chance));
  const sourceOf = (index) =>
    linesOf([
      'print("running", __name__)',
      imported(),
      `${index * 100} => value`,
      block('def get()', 'return value'),
      block('def bump()', 'global value', 'value += 10'),
      imported(),
      chance.maybe(0.1, 'raise KeyError(__name__)'),
    ]).join('\n');
  const modules = Object.fromEntries(MODULES.map((name, index) => [name, `${sourceOf(index)}\n`]));
  return { source: `${linesOf(chance.some(8, 14, () => importing(chance))).join('\n')}\n`, modules };
}
