/** Long runs of changes to one container, whose order then depends on all of them. */
import { block, guarded } from '../lines.js';
import { largeInt } from '../values.js';

/** Keys that collide in a small table, or are equal across types. */
function keyMaker(chance) {
  const stride = chance.pick([1, 1, 8, 32, 1024, -7]);
  const plain = () => String(chance.between(0, 40) * stride || 0);
  const odd = () =>
    chance.oneOf(
      () => chance.word('True False 1.0 0.5 -1 -2 2.5 1e20'),
      () => largeInt(chance),
      () => `(${plain()}, ${plain()})`,
    );
  const oddness = chance.pick([0, 0.1, 0.5]);
  return () => (chance.happens(oddness) ? odd() : plain());
}

function setChange(chance, key) {
  const keys = () => chance.some(1, 12, key).join(', ');
  const other = () =>
    chance.pick([
      `{${keys()}}`,
      `[${keys()}]`,
      `frozenset([${keys()}])`,
      `dict.fromkeys([${keys()}])`,
      'b',
      'a',
    ]);
  return chance.oneOf(
    () => `a.${chance.word('add add discard remove')}(${key()})`,
    () => `a.update(range(${chance.between(0, 30)}, ${chance.between(0, 90)}, ${chance.between(1, 9)}))`,
    () => 'print(a.pop())',
    () =>
      `a.${chance.word('update update difference_update intersection_update symmetric_difference_update')}(${other()})`,
    () =>
      `a.${chance.word('union difference intersection symmetric_difference')}(${other()}) => ${chance.word('a b')}`,
    () => `${chance.pick([`{${keys()}}`, `set(${other()})`, 'a.copy()', 'a - b'])} => ${chance.word('a b')}`,
    () => `a -= set(${other()})`,
    () => `print([x for x in {${keys()}}])`,
    () => block('for x in a', `a.${chance.word('add discard')}(${key()})`),
  );
}

function dictChange(chance, key) {
  const value = () => chance.between(0, 99);
  return chance.oneOf(
    () => `${value()} => a[${key()}]`,
    () => `a[${key()}] += 1`,
    () => `print(a.${chance.word('pop get setdefault')}(${key()}, ${value()}))`,
    () => 'print(a.popitem())',
    () => `a.update({${chance.some(0, 9, () => `${key()}: ${value()}`).join(', ')}})`,
    () => block(`for x in list(a)[:${chance.between(0, 9)}]`, 'a.pop(x)'),
    () => `${chance.word('a.copy() dict(a) dict(reversed(a.items()))')} => ${chance.word('a b')}`,
    () => `print(a == b, a.keys() - b.keys(), set(a), a.items() <= b.items())`,
    () =>
      block(`for x in ${chance.word('a a.items() a.values() reversed(a)')}`, `0 => a[${key()}]`, 'print(x)'),
  );
}

function listChange(chance, key) {
  const index = () => chance.between(-6, 12);
  return chance.oneOf(
    () => `a.${chance.word('append remove')}(${key()})`,
    () => `a.insert(${index()}, ${key()})`,
    () => `print(a.pop(${index()}))`,
    () => `a += [${chance.some(0, 40, key).join(', ')}]`,
    () => `a[${index()}:${index()}] ${chance.pick(['*= 0', '*= 2', '+= b[:3]'])}`,
    () => `${chance.word('a a[1:] list(reversed(a))')} => b`,
    () => chance.pick(['a.reverse()', 'sorted(a) => b', 'print(a < b, max(a), min(a))']),
    () => block('for x in a', 'a.remove(x)'),
  );
}

export function histories(chance) {
  const [empty, change] = chance.pick([
    ['set()', setChange],
    ['set()', setChange],
    ['{}', dictChange],
    ['[]', listChange],
  ]);
  const key = keyMaker(chance);
  const step = () => [guarded(change(chance, key)), 'print(a, b)'];
  return [`${empty} => a`, `${empty} => b`, chance.some(10, 30, step)];
}
