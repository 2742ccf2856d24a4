/** Nests of loops, `try` and `with`, left in every way, with the context of each exception printed. */
import { block } from '../lines.js';

export const PRELUDE = `def chain(error):
    [] => links
    while error != None:
        links.append(repr(error))
        error.__context__ => error
    return links
class Manager:
    def __init__(self, name, mode):
        name => self.name
        mode => self.mode
    def __enter__(self):
        print("enter", self.name)
        if self.mode == "refuse":
            raise OSError(self.name)
        return self.name
    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind, chain(error))
        if self.mode == "fail":
            raise LookupError(self.name)
        if self.mode == "reraise":
            raise
        return self.mode == "swallow"
[0] => ticks
def tick():
    ticks[0] += 1
    return ticks[0]
ValueError("saved") => saved`;

const RAISED = 'ValueError KeyError IndexError StopIteration SystemExit';
const CAUGHT = `${RAISED} LookupError ArithmeticError Exception Exception BaseException RuntimeError`;

export class Writer {
  constructor(chance) {
    this.chance = chance;
    this.labels = 0;
  }

  /** `place` has the `depth` left, `inLoop`, and the `calls` that may be made. */
  body(place) {
    return this.chance.some(1, 3, () => this.statement(place));
  }

  statement(place) {
    const { chance } = this;
    if (place.depth === 0 || chance.happens(0.3)) return this.simple(place);
    const inner = { ...place, depth: place.depth - 1 };
    return this[chance.word('branch loop attempt attempt attempt managed')](inner);
  }

  simple({ inLoop, calls }) {
    const { chance } = this;
    const label = ++this.labels;
    const jump = chance.pick([
      `return ${chance.pick([label, label, 'None', '0', 'tick()', ''])}`,
      `raise ${chance.word(RAISED)}(${label})`,
      chance.pick(['raise', 'raise saved', 'raise error', '1 / 0', '[][0]', `raise ${chance.word(RAISED)}`]),
      ...(inLoop ? ['break', 'continue'] : []),
    ]);
    return chance.oneOf(
      () => `${label} ^0`,
      () => (calls.length > 0 ? `print(${label}, ${chance.pick(calls)})` : 'pass'),
      () => block(`if ${this.condition()}`, jump),
      () => jump,
    );
  }

  condition() {
    return `tick() % ${this.chance.between(2, 3)} ${this.chance.word('== !=')} 0`;
  }

  branch(place) {
    return [
      block(`if ${this.condition()}`, this.body(place)),
      this.chance.some(0, 1, () => block(`elif ${this.condition()}`, this.body(place))),
      this.chance.some(0, 1, () => block('else', this.body(place))),
    ];
  }

  loop(place) {
    const header = this.chance.pick([
      'for i in [1:2]',
      'for i in "ab"',
      'for i in [7, 8]',
      'while tick() % 5 > 1',
    ]);
    const limit = block('if tick() > 200', 'break');
    return block(header, header.startsWith('while') ? limit : [], this.body({ ...place, inLoop: true }));
  }

  attempt(place) {
    const { chance } = this;
    const handlers = chance.some(0, 2, () =>
      chance.happens(0.6)
        ? block(`except ${chance.word(CAUGHT)} as error`, 'print(chain(error))', this.body(place))
        : block(`except ${chance.word(CAUGHT)}`, this.body(place)),
    );
    if (chance.happens(0.15)) handlers.push(block('except', this.body(place)));
    const hasFinally = handlers.length === 0 || chance.happens(0.4);
    return [block('try', this.body(place)), handlers, hasFinally ? block('finally', this.body(place)) : []];
  }

  managed(place) {
    const mode = this.chance.word('plain plain swallow swallow fail refuse reraise');
    const alias = this.chance.maybe(0.5, ' as held');
    return block(`with Manager(${++this.labels}, "${mode}")${alias}`, this.body(place));
  }
}

export const controlFlow = (chance) => controlFlowBy(new Writer(chance));

export function controlFlowBy(writer) {
  const { chance } = writer;
  const calls = [];
  const functions = chance.some(2, 3, (index) => {
    const name = `f${index}`;
    const definition = block(`def ${name}()`, writer.body({ depth: 3, inLoop: false, calls }));
    calls.push(
      chance.pick([`${name}()`, `${name}()`, `[${name}() for j in [1:2]]`, `Σ(${name}() or 0, j in [1:2])`]),
    );
    return definition;
  });
  const reports = calls.map((call) => [
    block('try', `print(${call})`),
    block('except BaseException as error', 'print("escaped", chain(error))'),
  ]);
  // The last call is bare, so that an uncaught exception is compared too.
  return [PRELUDE, functions, reports, `print(${calls.at(-1)})`];
}
