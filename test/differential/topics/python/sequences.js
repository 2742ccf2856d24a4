/** Slices with steps, unpacking, and comprehensions of every kind. */
import { block, guarded, probe, SHOW } from '../../lines.js';
import { dict, int, iterable, list, range, smallInt, str, tuple } from '../../values.js';

export function slices(chance) {
  const bound = () =>
    chance.pick([() => '', () => '', smallInt, smallInt, smallInt, int, () => chance.word('None True 1.0')])(
      chance,
    );
  const slice = () =>
    `${bound()}:${bound()}${chance.maybe(0.7, `:${chance.pick(['-1', '2', '-2', bound()])}`)}`;
  const subject = () =>
    chance.pick([list, () => 'list(range(8))', () => 'list("abcde")', tuple, str, range, () => 'b"bytes"'])(
      chance,
    );
  const use = () =>
    chance.oneOf(
      () => probe(`s[${slice()}]`),
      () => probe(`s[${slice()}]`),
      () => probe(`s[slice(${smallInt(chance)}, None, ${smallInt(chance)})]`),
      () => probe(`slice(${int(chance)}, ${int(chance)}, ${smallInt(chance)}).indices(len(s))`),
      () =>
        guarded(
          `${chance.pick([list, tuple, () => 's', () => 's[::2]', smallInt])(chance)} => s[${slice()}]`,
          'show(s)',
        ),
      () => guarded(`del s[${chance.pick([slice(), slice(), smallInt(chance)])}]`, 'show(s)'),
      () => guarded(`s[${slice()}] ${chance.pick(['+= [0]', '*= 2'])}`, 'show(s)'),
    );
  const subjects = () => chance.some(4, 5, subject).join(', ');
  return [SHOW, chance.some(2, 3, () => block(`for s in [${subjects()}]`, chance.some(3, 6, use)))];
}

/** Gives a pattern of targets, and a value that usually has its shape. */
function pattern(chance, depth) {
  const parts = chance.some(1, 3, () =>
    depth > 0 && chance.happens(0.25)
      ? pattern(chance, depth - 1).map((text, index) => (index === 0 ? `(${text})` : text))
      : [chance.word('p q r p q r box.field cells[0] cells[1:]'), chance.pick([smallInt, list])(chance)],
  );
  const targets = parts.map(([target]) => target);
  const values = parts.map(([, value]) => value);
  if (chance.happens(0.4))
    targets.splice(chance.between(0, targets.length), 0, `*${chance.word('p q r box.field')}`);
  if (chance.happens(0.2)) values.push('0');
  if (chance.happens(0.1)) values.pop();
  const items = `[${values.join(', ')}]`;
  const value = chance.pick([items, items, `tuple(${items})`, `iter(${items})`, `(v for v in ${items})`]);
  return [
    targets.join(', ') + (targets.length === 1 ? ',' : ''),
    chance.happens(0.1) ? chance.pick([str, dict, range, smallInt])(chance) : value,
  ];
}

export function unpacking(chance) {
  const item = () =>
    chance.happens(0.5) ? smallInt(chance) : `*${chance.pick([iterable, iterable, smallInt])(chance)}`;
  const items = () => chance.some(1, 3, item).join(', ');
  const entry = () =>
    chance.happens(0.5) ? `${smallInt(chance)}: 0` : `**${chance.pick([dict, dict, dict, list])(chance)}`;
  const state = 'print(p, q, r, box.field, cells)';
  const step = () => {
    const [targets, value] = pattern(chance, 2);
    return chance.oneOf(
      () => [guarded(`${value} => ${targets}`), state],
      () => [guarded(block(`for ${targets} in [${value}, ${value}, ${value}, ${value}]`, state))],
      () => [
        guarded(chance.pick(['q, p => p, q', 'q, r, p => p, q, r', 'p, cells[0] => cells[0], p'])),
        state,
      ],
      () =>
        probe(
          chance.pick([
            `[${items()}]`,
            `(${items()},)`,
            `{${items()}}`,
            `{${chance.some(1, 3, entry).join(', ')}}`,
          ]),
        ),
    );
  };
  return [
    SHOW,
    block('class box', '0 => field'),
    '0, 0, 0, [0, 0] => p, q, r, cells',
    chance.some(10, 16, step),
  ];
}

function comprehension(chance, known, depth) {
  const names = [...known];
  const value = () => chance.pick([...names, ...names, smallInt(chance)]);
  const term = () =>
    chance.pick([value(), `${value()} ${chance.word('+ * - // %')} ${value()}`, `say(${value()})`]);
  const clauses = chance.some(1, 3, (index) => {
    const [first, second] = [`i${depth}${index}`, `j${depth}${index}`];
    const [target, source] = chance.pick([
      [[first], `range(${value()} % 4)`],
      [[first], `say([1, ${value()}])`],
      [[first, second], `enumerate((${value()}, 5))`],
      [[first, second], '{1: 2, 3: 0}.items()'],
    ]);
    names.push(...target);
    const condition = () => ` if ${chance.pick([term(), `${term()} > ${value()}`, `(last := ${term()})`])}`;
    return `for ${target.join(', ')} in ${source}${chance.some(0, 2, condition).join('')}`;
  });
  const element =
    depth > 0 && chance.happens(0.3) ? comprehension(chance, names, depth - 1) : `(${term()}, ${value()})`;
  const tail = clauses.join(' ');
  return chance.pick([
    `[${element} ${tail}]`,
    `{${term()} ${tail}}`,
    `{${term()}: ${element} ${tail}}`,
    `${chance.word('list tuple next any')}(${element} ${tail})`,
    `${chance.word('sum max all sorted')}(${term()} ${tail})`,
    `list(map(lambda f: f(), [(lambda: ${value()}) ${tail}]))`,
  ]);
}

export function comprehensions(chance) {
  const say = block('def say(value)', 'value ^0(" ")', 'return value');
  const steps = chance.some(5, 9, () => [guarded(`print(${comprehension(chance, ['n'], 1)})`), 'last ^0']);
  return [say, 'None => last', block('for n in [1:4]', steps)];
}
