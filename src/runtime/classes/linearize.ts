import { typeError } from '../errors.js';
import type { Thread } from '../thread.js';
import type { Type } from '../values/type.js';

/** The ancestors of a class with these bases, in C3 order: each before its own bases, and those as written. */
export function linearize(thread: Thread, bases: readonly Type[]): Type[] {
  if (bases.length === 1) return [...bases[0].mro];
  const repeated = bases.find((base, index) => bases.includes(base, index + 1));
  if (repeated) throw typeError(`duplicate base class ${repeated.shortName}`);
  const order: Type[] = [];
  let lines = [...bases.map((base) => base.mro), bases];
  while (lines.length > 0) {
    const next = nextAncestor(thread, lines);
    order.push(next);
    lines = lines.map((line) => (line[0] === next ? line.slice(1) : line)).filter((line) => line.length > 0);
  }
  return order;
}

/** The first head of a line that no line has further back. */
function nextAncestor(thread: Thread, lines: readonly (readonly Type[])[]): Type {
  const isBehind = (head: Type, line: readonly Type[]): boolean => {
    thread.step();
    thread.charge(line.length);
    return line.includes(head, 1);
  };
  const heads = [...new Set(lines.map(([head]) => head))];
  const next = heads.find((head) => !lines.some((line) => isBehind(head, line)));
  if (next) return next;
  const names = heads.map((head) => head.shortName).join(', ');
  throw typeError(`Cannot create a consistent method resolution order (MRO) for bases ${names}`);
}
