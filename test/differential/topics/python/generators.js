/** Generators that yield inside every kind of block, driven by `next`, `send`, `throw` and `close`. */
import { block } from '../../lines.js';
import { controlFlowBy, PRELUDE, Writer } from '../control-flow.js';

/** Adds the clauses of the extension `control`. */
class ControlWriter extends Writer {
  simple(place) {
    const cause = this.chance.word('None saved KeyError');
    return this.chance.happens(0.1)
      ? `raise ValueError(${++this.labels}) from ${cause}`
      : super.simple(place);
  }

  loop(place) {
    return [super.loop(place), this.chance.some(0, 1, () => block('else', this.body(place)))];
  }

  attempt(place) {
    const { chance } = this;
    if (chance.happens(0.5)) return super.attempt(place);
    const caught = chance.pick([
      '(KeyError, IndexError)',
      '(ValueError, (ArithmeticError,))',
      'GeneratorExit',
      'BaseException',
    ]);
    return [
      block('try', this.body(place)),
      block(`except ${caught} as error`, 'print(chain(error))', this.body(place)),
      chance.some(0, 1, () => block('else', this.body(place))),
      chance.some(0, 1, () => block('finally', this.body(place))),
    ];
  }

  managed(place) {
    const manager = () =>
      `Manager(${++this.labels}, "${this.chance.word('plain plain swallow fail refuse')}")`;
    if (this.chance.happens(0.5)) return super.managed(place);
    return block(`with ${manager()} as held, ${manager()}`, this.body(place));
  }
}

export const control = (chance) => controlFlowBy(new ControlWriter(chance));

class GeneratorWriter extends ControlWriter {
  /** The generators that may be delegated to. */
  earlier = [];

  simple(place) {
    const { chance } = this;
    if (chance.happens(0.45)) return super.simple(place);
    const label = ++this.labels;
    const source = chance.pick([...this.earlier, ...this.earlier, '[1, 2]', '(n for n in "ab")']);
    return chance.pick([
      `yield ${label}`,
      `yield ${label}`,
      `print("got", (yield ${label}))`,
      `print(tick(), [(yield ${label}), tick(), (yield)])`,
      `print("from", (yield from ${source}))`,
      block(`if (yield ${label})`, `return (yield ${label})`),
      block(`for item in ${source}`, 'yield item'),
      block(`for item in guarded(${label})`, chance.pick(['yield item', 'break', 'return item', '1 / 0'])),
    ]);
  }
}

/** CPython closes a generator when the last reference to it goes, so all are kept until the output has ended. */
const KEEP = `global kept
[] => kept
def keep(generator):
    kept.append(generator)
    return generator`;

/** A `for` straight over a call of this is the one place where eml-ts does so too. */
const GUARDED = `def guarded(label):
    try:
        yield label
        yield -label
    except GeneratorExit as error:
        print("dropped", label, chain(error))
        raise`;

const STEPS = `next(g) next(g) next(g) next(g) next(g,"default") g.send(None) g.send(7) g.send(7) g.throw(KeyError("in"))
  g.throw(ValueError) g.throw(GeneratorExit) g.throw(StopIteration(3)) g.close() list(g) list(zip(g,"ab"))`;

export function generators(chance) {
  const writer = new GeneratorWriter(chance);
  const definitions = chance.some(2, 3, (index) => {
    const body = writer.body({ depth: 2, inLoop: false, calls: [] });
    writer.earlier.push(`keep(g${index}())`);
    return block(`def g${index}()`, chance.happens(0.5) ? ['yield "first"', body] : [body, 'yield "last"']);
  });
  const step = () => {
    const attempt = [
      block('try', `print(${chance.word(STEPS)})`),
      block('except BaseException as error', 'print("escaped", chain(error))'),
    ];
    return chance.happens(0.15) ? [block('try', '{}["outer"]'), block('except KeyError', attempt)] : attempt;
  };
  const drives = chance.some(5, 7, () => [`${chance.pick(writer.earlier)} => g`, chance.some(2, 6, step)]);
  return [PRELUDE, KEEP, GUARDED, definitions, drives];
}
