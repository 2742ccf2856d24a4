import type { DialectOption } from '../../syntax/dialect.js';

export interface ShippedExtension {
  readonly name: DialectOption | 'python';
  readonly summary: string;
  /** A whole program that needs this extension and no other. */
  readonly example: string;
  /** What the example prints. */
  readonly output: string;
}

function shipped(
  name: ShippedExtension['name'],
  summary: string,
  lines: string[],
  output: string,
): ShippedExtension {
  return { name, summary, example: lines.join('\n'), output };
}

/** Every extension that ships. */
export const CATALOG: readonly ShippedExtension[] = [
  shipped('floor-division', 'a // b and //=', ['17 // 5 ^0'], '3'),
  shipped('pipeline', 'x |> f for f(x); not Python', ['"abc" |> len ^0'], '3'),
  shipped('negation', '-x on any expression, and not in', ['-len("ab") not in [1, 2] ^0'], 'True'),
  shipped('assert', 'assert, with a message or without', ['assert 1 < 2, "out of order"', '"ok" ^0'], 'ok'),
  shipped(
    'unpacking',
    'Several targets, * and ** in displays, tuples without parentheses',
    ['1, 2, 3 => first, *rest', '[*rest, first] ^0'],
    '[2, 3, 1]',
  ),
  shipped(
    'f-strings',
    'f"...", with EML expressions in its fields',
    ['f"{2^3} is {1 / 8:.1%}" ^0'],
    '8 is 12.5%',
  ),
  shipped(
    'keywords',
    'Keyword arguments, defaults, *args and **kwargs; f(x=1) no longer compares',
    ['sorted(["bb", "a"], key=len) ^0'],
    "['a', 'bb']",
  ),
  shipped('lambda', 'Functions as expressions', ['list(map(lambda x: x * 2, [1, 2])) ^0'], '[2, 4]'),
  shipped(
    'inheritance',
    'Base classes, super(), exceptions of your own, any statement in a class',
    ['class Missing(KeyError):', '    pass', 'issubclass(Missing, LookupError) ^0'],
    'True',
  ),
  shipped(
    'decorators',
    'Decorators are applied, on methods and classes too',
    ['class Square:', '    @property', '    def sides(self):', '        return 4', 'Square().sides ^0'],
    '4',
  ),
  shipped(
    'generators',
    'yield, yield from and generator expressions',
    ['def squares():', '    yield from (n^2 for n in [1:3])', 'list(squares()) ^0'],
    '[1, 4, 9]',
  ),
  shipped(
    'comprehensions',
    'Dict and set comprehensions, and several for and if clauses',
    ['{word: len(word) for word in ["a", "bb"]} ^0'],
    "{'a': 1, 'bb': 2}",
  ),
  shipped('slices', 'Steps, a slice after =>, and del', ['"stressed"[::-1] ^0'], 'desserts'),
  shipped(
    'operators',
    '** & | xor ~ << >>, is, chained comparisons and :=',
    ['0 < (n := 6 xor 3) < 2 ** n ^0'],
    'True',
  ),
  shipped(
    'control',
    'else on loops and try, except (A, B), raise from, several managers',
    ['for n in [1:3]:', '    pass', 'else:', '    "no break" ^0'],
    'no break',
  ),
  shipped(
    'scopes',
    'global and nonlocal',
    ['def reset():', '    global count', '    0 => count', 'reset()', 'count ^0'],
    '0',
  ),
  shipped(
    'imports',
    'from m import a as b, import m as n, and modules in subfolders',
    ['from math import sqrt as root', 'root(9) ^0'],
    '3.0',
  ),
  shipped(
    'literals',
    'Python\'s numbers and escapes, raw and bytes strings; "\\x41" becomes "A"',
    ['(0xff + 1_000, "\\x41") ^0'],
    "(1255, 'A')",
  ),
  shipped(
    'python',
    'All of these but pipeline',
    ['sorted([1, 2, 3], key=lambda n: -n) => top, *_', 'f"{top = }" ^0'],
    'top = 3',
  ),
];
