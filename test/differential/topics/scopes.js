/** A few names, bound and read in every way, in nests of functions, classes and comprehensions. */
import { block, guarded } from '../lines.js';

class Writer {
  constructor(chance) {
    this.chance = chance;
    this.count = 0;
  }

  name() {
    return this.chance.word('x x y y z __p abs');
  }

  expression(depth = 2, allowsSum = true) {
    const { chance } = this;
    if (depth === 0 || chance.happens(0.4)) return chance.happens(0.7) ? this.name() : String(++this.count);
    const inner = () => this.expression(depth - 1, allowsSum);
    const sum = () => `Σ(len(str(${inner()})), ${this.name()} in [1:len([${inner()}, 0])])`;
    return chance.oneOf(
      () => `(${inner()}, ${inner()})`,
      () => `[(i, ${inner()}) for i in [${inner()}, 1]]`,
      () => this.shadowingComprehension(() => this.expression(depth - 1, false)),
      ...(allowsSum ? [sum] : []),
    );
  }

  /**
   * CPython confuses such a variable with the outer one if a `Σ` captures it, or if the scope around it does not
   * mention the name. docs/compatibility.md lists this, so it is kept clear of here.
   */
  shadowingComprehension(inner) {
    const name = this.name();
    return `[${inner()} for ${name} in [${inner()}, False and ${name}]${this.chance.maybe(0.3, ` if ${inner()}`)}]`;
  }

  body(depth) {
    return this.chance.some(2, 4, () => this.statement(depth));
  }

  statement(depth) {
    const simple = [
      () => guarded(`print(${this.expression()})`),
      () => guarded(`print(${this.expression()})`),
      () => guarded(`${this.expression()} => ${this.name()}`),
      () => guarded(`${this.name()}${this.chance.word('^+ ^+ ^* +=')}${this.chance.between(2, 9)}`),
    ];
    const nested = [
      () => this.function(depth - 1),
      () => this.function(depth - 1),
      () => this.class(depth - 1),
      () => block(`for ${this.name()} in [1:${this.chance.between(0, 2)}]`, this.body(depth - 1)),
      () => [block('if len(later) % 2', this.body(depth - 1)), block('else', this.body(0))],
      () => [
        block('try', '1 / 0'),
        block(`except ZeroDivisionError as ${this.name()}`, this.body(depth - 1)),
      ],
    ];
    return this.chance.oneOf(...simple, ...(depth > 0 ? nested : []));
  }

  /** It is called at once, and again when the scopes around it have ended. */
  function(depth) {
    const name = `f${++this.count}`;
    return [
      block(`def ${name}(${this.chance.word('x y unused unused')})`, this.body(depth)),
      guarded(`${name}(${++this.count})`),
      `later.append(${name})`,
    ];
  }

  class(depth) {
    const name = `${this.chance.word('C _C')}${++this.count}`;
    const members = this.chance.some(1, 3, () =>
      this.chance.happens(0.7) ? `${this.expression()} => ${this.name()}` : `${this.name()}^+${++this.count}`,
    );
    const fields = `[(key, getattr(${name}, key)) for key in dir(${name}) if key[-1] in "xyzps"]`;
    return guarded(
      block(`class ${name}`, members, block('def method(self)', this.body(depth))),
      `print(${name}, ${fields})`,
      `${name}().method()`,
    );
  }
}

export function scopes(chance) {
  const writer = new Writer(chance);
  return [
    '[] => later',
    ['x', 'y', 'z', '__p'].filter(() => chance.happens(0.7)).map((name) => `"global ${name}" => ${name}`),
    writer.function(3),
    writer.body(2),
    block('for function in later[:8]', guarded('function(0)')),
  ];
}
