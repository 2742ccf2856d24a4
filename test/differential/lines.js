/** Pieces of generated programs. A piece is a line, or an array of pieces. */

export const linesOf = (piece) => [piece].flat(Infinity).flatMap((text) => text.split('\n'));

export const block = (header, ...body) => [`${header}:`, linesOf(body).map((line) => `    ${line}`)];

/** Prints any exception of the statements, and carries on. */
export const guarded = (...statements) => [
  block('try', statements),
  block('except Exception as error', 'print(type(error).__name__, error)'),
];

/** Prints the value of the expression, or its exception. It needs `SHOW`. */
export const probe = (expression) => guarded(`show(${expression})`);

/** CPython's order for a set is only fixed if it holds numbers, so any other is sorted. */
export const SHOW = `def show(value):
    if isinstance(value, (set, frozenset)) and not all([type(x) in (int, bool, float) and x == x for x in value]):
        print(type(value), sorted(map(repr, value)))
    elif hasattr(type(value), "__next__"):
        print(type(value), [pair[1] for pair in zip(range(40), value)])
    else:
        print(repr(value))`;
