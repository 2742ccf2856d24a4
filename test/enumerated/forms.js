/**
 * Every form of the language, as a template. A row holds the forms of one kind, and its first stands for the kind in
 * the full product. The names in them are those of prelude.js, and the parameters `a` and `x`.
 *
 *   «e»     an operand
 *   ‹e›     an operand in a scope of its own, which cannot yield
 *   $       the place for any expression; `$items`, `$things` and `$errors` say what `a` is while the code warms up
 *   ...     the place for a block's statements
 */

const rows = (standard, python) => [
  ...standard.flatMap((row) => formsOf(row, false)),
  ...python.flatMap((row) => formsOf(row, true)),
];

const formsOf = (row, isPython) => row.map((text, index) => ({ text, isPython, isFirst: index === 0 }));

export const firsts = (forms) => forms.filter(({ isFirst }) => isFirst);

const between = (operators) => operators.split(' ').map((operator) => `«a» ${operator} «2»`);

export const EXPRESSIONS = rows(
  [
    [
      '«same»(«a»)',
      '«nothing»()',
      '«gather»(«a», «1», «2»)',
      '«gather»(«a», «1», «2», «3», «4»)',
      'same^+(«a»)',
    ],
    ['«box».give(«a»)', '«cells».count(«a»)', 'len(«cells»)'],
    ['a', 'level'],
    ['7', '2.5'],
    ['"t"'],
    ['None', 'True'],
    ['(«a»)'],
    ['[«a», «level»]', '[]', '[1, 2, 3]'],
    ['(«a», «level»)', '()', '(1, 2)'],
    ['{«a»}', 'len({«a», «2»})'],
    ['{«1»: «a», «2»: «level»}', '{}'],
    ['[‹a› for v in «pair»]', '[‹v› for v in «pair» if ‹a›]'],
    ['[«1»:«a»]'],
    ['Σ(‹a›, v in [«1»:«2»])'],
    ['<M>(«pair»)'],
    ['«matrix»^T'],
    ['await «later»(«a»)', 'await «a»'],
    ['-1', '+2.5', '-12345678901234567890'],
    ['not «a»'],
    [...between('+ - * / %'), '«level» + «a» - «1»'],
    ['«a»^2'],
    between('< <= > >= == != ='),
    ['«a» in «pair»', '«2» in «a»', '«a» in (1, 2)'],
    ['«a» or «2»', '«a» and «2»', '«0» or «a» and «2»'],
    ['«a» ? «a» : «2»', '«0» ? «1» : «a»'],
    ['«cells»[«a»]', '«table»[«a»]', '«a»[«0»]'],
    ['«cells»[«a»:«4»]', '«a»[:«1»]', '«cells»[«1»:]'],
    ['«box».held', '«a».real', '«box».count + «1»'],
  ],
  [
    [
      '«gather»(«a», key=«2»)',
      '«named»(second=«a», first=«level»)',
      'sorted(«pair», key=«same», reverse=«a»)',
    ],
    [
      '«gather»(*«pair», «a», **«options»)',
      '«gather»(«1», *«a», «2»)',
      '«gather»(key=«1», *«pair»)',
      '«box».give(*«cells»[:1])',
      '«gather»(first=«1», **«options», last=«a»)',
    ],
    [
      '(lambda: ‹a›)',
      '(lambda v, w=«a», *, z=«2»: (‹v›, w, z))(«1»)',
      '(lambda *v, **w: (v, w))(«a», z=«2»)',
    ],
    ['(yield «a»)', '(yield)', '(yield «a», «2»)'],
    ['(yield from «relay»(«a»))', '(yield from «pair»)'],
    ['(‹a› for v in «pair»)', 'list(‹v› for v in «pair» if ‹a› for w in ‹pair›)'],
    ['{‹v›: ‹a› for v in «pair»}', '{‹v›: w for v, *w in «grid»}'],
    ['{‹a› for v in «pair»}'],
    ['[‹w› for v in «pair» if ‹a› if ‹v› for w in ‹pair›]', '[‹w› for v, *w in «grid»]'],
    ['[«1», *«pair», «a»]', '[*«a», «2»]', '(*«cells», «a»)', 'len({«a», *«pair», «3»})'],
    ['{«1»: «a», **«options», «2»: «3»}'],
    ['«cells»[«0»:«4»:«a»]', '«a»[::«2»]'],
    ['«thing»[«1»:«2»:«3», «a»]', '«table»[«a», «2»]'],
    [...between('// & | xor << >>'), '«a» | «2» & «3» << «1»'],
    ['«a» ** «2»', '«2» ** «a» ** «1»'],
    ['-«a»', '+«a»', '~«a»'],
    ['«a» is «None»', '«a» is not «thing»', '«a» not in «pair»'],
    ['«1» < «a» <= «3»', '«a» == «a» != «2» is not «None»'],
    ['(x := «a»)', '[x, (x := «a»), x]'],
    ['f"<{«a»}|{«level»!r:>{«4»}}>"'],
    ['b"\\x41"', '0xff', '1_000.', 'r"\\d"', '"\\u00e9"'],
  ],
);

export const STATEMENTS = rows(
  [
    ['$'],
    ['$ => x'],
    ['$ => cells[«1»]', '$ => grid[«0»][«1»]', '$ => table[«a»]', '$ => thing[«1»]'],
    ['$ => box.count', '$ => boxes[«0»].count'],
    ['x += $', 'x -= $', 'x *= $', 'x /= $', 'x %= $'],
    ['«cells»[«0»] += $', '«box».count += $', '«cells»[«0»:«1»] += $items', '«thing»[«1»] += $'],
    ['x^+ 0 or $', 'y^+ 0 or $', 'x^* $', 'y^+[$]'],
    ['$ ^0', '$ ^0(«";"»)'],
    ['if $:\n    "yes" ^0', 'if «0»:\n    pass\nelif $:\n    1 => x\nelse:\n    2 => x'],
    ['while $:\n    if not again():\n        break'],
    ['for x in $items:\n    x ^0'],
    ['break'],
    ['continue'],
    ['pass'],
    ['return $', 'return'],
    ['def x():\n    return a', '@cold\ndef x():\n    return a', 'async def x():\n    return a'],
    ['class x:\n    a => held'],
    [
      'try:\n    $ => x\nexcept TypeError as error:\n    error ^0\nfinally:\n    "tidy" ^0',
      'try:\n    raise KeyError(«1»)\nexcept:\n    $ => x',
    ],
    ['raise $errors', 'raise', 'raise KeyError'],
    ['with $things as x:\n    x ^0', 'with $things:\n    1 / 0'],
    ['import y'],
  ],
  [
    [
      '$items => x, y',
      '$items => x, *y',
      '$items => cells[«0»], boxes[«0»].count',
      '«1», $items => thing[«2»], (x, *thing[«3»])',
      '$items => [x, y]',
      '$items => «box».count, «cells»[«1»]',
      '«grid»[0] + [$] => x, *(y, z)',
      'pair, $ => cells[«1»:], x',
    ],
    [
      '$items => cells[«1»:«3»]',
      '$items => cells[«0»:«4»:«2»]',
      '$ => table[«1», «2»]',
      '$ => «cells»[«1»]',
      '$ => «box».count',
    ],
    ['x //= $', 'x &= $', 'x |= $', '«cells»[«0»] >>= $', '«cells»[«0»] **= $', 'x <<= $'],
    ['del cells[$]', 'del x', 'del «box».held, «cells»[«1»:$]', 'del «thing»[«1»], «thing»[$]'],
    ['assert $', 'assert «0», $', 'assert «1», $'],
    ['return «1», $', 'return *($items), «2»'],
    ['yield $', 'yield $ => x', 'yield from $items'],
    [
      'for x, *y in [$items]:\n    x ^0',
      'for x in $items:\n    x ^0\nelse:\n    «"else"» ^0',
      'for x, thing[«1»] in [$items]:\n    x ^0',
    ],
    ['while $:\n    break\nelse:\n    «"else"» ^0'],
    [
      'try:\n    $ => x\nexcept («KeyError», «TypeError»):\n    "caught" ^0\nelse:\n    «"else"» ^0',
      'try:\n    raise KeyError(1)\nexcept (ValueError, $):\n    pass',
      'try:\n    raise KeyError(1)\nexcept («KeyError»):\n    pass',
      'try:\n    raise $errors\nexcept box.Error as error:\n    error ^0',
    ],
    ['raise «KeyError»(«1») from $errors', 'raise $errors from «None»'],
    ['with «thing» as x, $things as y:\n    x ^0', 'with $things as (x, y), thing as cells[«0»]:\n    pass'],
    ['def x(v=$, /, w=«2», *rest, z=«3», **more):\n    return v, w, rest, z, more'],
    [
      '@tagged($)\n@tagged(«2»)\ndef x(v=«3»):\n    return v',
      '@tagged($)\nclass x(«Box»):\n    pass',
      '@«same»\ndef x():\n    pass',
    ],
    [
      'class x([«Box», $][0], «Exception»):\n    pass',
      'class x(«Box»):\n    def give(self, v):\n        return super().give(v)',
      'class x(*[«Box»], flag=$):\n    pass',
    ],
    ['global other', 'global shared\n$ => shared\nshared ^0'],
    ['nonlocal a', 'nonlocal a\n$ => a'],
    ['from y import held as x', 'from y import missing', 'import y as x', 'import folder.y as x'],
  ],
);

/** Blocks that lie in the body of `case`. */
export const INNER_BLOCKS = rows(
  [
    ['if again():\n    ...'],
    ['if not again():\n    pass\nelif again():\n    ...'],
    ['if not again():\n    pass\nelse:\n    ...'],
    ['while again():\n    ...'],
    ['for turn in [1:2]:\n    ...', 'for turn in pair:\n    ...', 'for turn in thing:\n    ...'],
    ['try:\n    ...\nexcept TypeError:\n    "caught" ^0', 'try:\n    ...\nfinally:\n    "tidy" ^0'],
    ['try:\n    1 / 0\nexcept ZeroDivisionError:\n    ...', 'try:\n    1 / 0\nexcept:\n    ...'],
    ['try:\n    1 / 0\nexcept ZeroDivisionError as problem:\n    ...'],
    ['try:\n    "try" ^0\nfinally:\n    ...', 'try:\n    1 / 0\nfinally:\n    ...'],
    ['with thing:\n    ...', 'with thing as held:\n    ...'],
    ['class Inner:\n    ...'],
  ],
  [
    ['for turn in pair:\n    pass\nelse:\n    ...'],
    ['while again():\n    pass\nelse:\n    ...'],
    ['try:\n    pass\nexcept TypeError:\n    "caught" ^0\nelse:\n    ...'],
    [
      'with thing, thing as held:\n    ...',
      'try:\n    1 / 0\nexcept (KeyError, ArithmeticError):\n    ...',
      'for turn, *rest in grid:\n    ...',
      'class Inner(Box):\n    ...',
    ],
  ],
);

/** Blocks that are the body of a function. Each defines `case`. */
export const FUNCTION_BLOCKS = rows(
  [
    ['def case(a, x):\n    ...'],
    [
      'def case(a, x):\n    def inner(x):\n        ...\n    return inner(x)',
      'class Owner:\n    def method(self, a, x):\n        ...\nOwner().method => case',
      'async def case(a, x):\n    ...',
    ],
  ],
  [
    [
      'def case(a, *rest, x=5, **more):\n    ...',
      '@tagged(1)\ndef case(a, x):\n    ...',
      'class Owner(Box):\n    @classmethod\n    def method(cls, a, x):\n        ...\nOwner.method => case',
    ],
  ],
);

/** Blocks whose variables are global. */
export const [TOP_LEVEL_LOOP, MODULE] = rows([['for turn in [1:2]:\n    ...'], ['...']], []);

export const BLOCKS = [...FUNCTION_BLOCKS, ...INNER_BLOCKS, TOP_LEVEL_LOOP, MODULE];
