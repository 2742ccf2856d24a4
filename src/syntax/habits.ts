/** Syntax errors that come from writing Python, or from misplacing EML's own forms, and what to write instead. */
import type { FailedLine } from './failed-line.js';
import * as t from './tokens.js';

export interface Habit {
  readonly when: (line: FailedLine) => boolean;
  readonly message: string;
  readonly hint: string;
  /** How many tokens before the failure the construct starts. */
  readonly back?: number;
}

export const ASSIGNMENT_HINT = "'=' compares. To assign, write value => name.";

const OVERLAY_OPERATORS = ['+', '-', '*', '/', '%'];

function orExtension(advice: string, name: string): string {
  return `${advice}, or turn on the '${name}' extension.`;
}

function doubled(line: FailedLine, symbol: string): boolean {
  return line.after(symbol) && line.at(symbol, `${symbol}=`) && line.touchesPrevious;
}

function prefixedString(line: FailedLine, prefix: RegExp): boolean {
  const { found, touchesPrevious } = line;
  return found.tokenType === t.StringLiteral && touchesPrevious && prefix.test(line.token(-1)?.image ?? '');
}

function startsWithOverlay(line: FailedLine): boolean {
  return line.spelling(1) === '^' && OVERLAY_OPERATORS.includes(line.spelling(2)) && line.spelling(3) !== '(';
}

function wantsOperand({ expected }: FailedLine): boolean {
  return expected === 'an expression';
}

const OPERATORS: readonly Habit[] = [
  {
    when: (line) => doubled(line, '/'),
    back: 1,
    message: "EML has no '//'",
    hint: orExtension('Write divmod(a, b)[0]', 'floor-division'),
  },
  {
    when: (line) => doubled(line, '*'),
    back: 1,
    message: "EML has no '**'",
    hint: 'Write x^2 where the exponent is a number, and pow(x, n) otherwise.',
  },
  {
    when: (line) => doubled(line, '<') || doubled(line, '>'),
    back: 1,
    message: 'EML has no bit operators',
    hint: 'Write x * pow(2, n) for x << n, and divmod(x, pow(2, n))[0] for x >> n.',
  },
  {
    when: (line) => doubled(line, '+') || (doubled(line, '-') && line.token(1)?.tokenType === t.Newline),
    back: 1,
    message: "EML has no '++' or '--'",
    hint: 'Write x += 1 or x -= 1.',
  },
  {
    when: (line) => line.at('-', '+') && wantsOperand(line),
    message: 'a sign can stand only before a number',
    hint: orExtension('For -x write 0 - x', 'negation'),
  },
  {
    when: (line) => line.at('not') && line.has(1, 'in'),
    message: "EML has no 'not in'",
    hint: orExtension('Write not (a in b)', 'negation'),
  },
  {
    when: (line) => line.at('if') && line.position > 0 && line.tokens.some(({ image }) => image === 'else'),
    message: "EML has no 'a if test else b'",
    hint: 'Write test ? a : b.',
  },
  {
    when: (line) => line.at(':') && line.has(1, '='),
    message: "EML has no ':='",
    hint: 'Assign on a line of its own: value => name.',
  },
  {
    when: (line) => line.at('@') && line.position > 0,
    message: "EML has no '@' operator",
    hint: 'Write a.dot(b).',
  },
];

const CARETS: readonly Habit[] = [
  {
    when: (line) => line.at('^') && line.has(1, ...OVERLAY_OPERATORS),
    message: 'an overlay such as x^-1 is a whole statement, and cannot be part of an expression',
    hint: 'For a negative power write pow(x, -1). To change x, put the overlay on a line of its own.',
  },
  {
    when: (line) => line.at('=>', '^') && startsWithOverlay(line),
    message: 'an overlay such as x^-1 is a whole statement, so it has no value to assign or print',
    hint: 'For a negative power write pow(x, -1). To change x, put the overlay on a line of its own.',
  },
  {
    when: (line) => (line.at('^') && line.has(1, '0')) || (line.has(-2, '^') && line.after('0')),
    message: "'^0' prints, so it can only end a statement that is one expression",
    hint: 'Print on a line of its own. For a power of zero, write pow(x, 0).',
  },
  {
    when: (line) => line.has(-2, '^') && line.at('^', '.', '[', '('),
    message: 'nothing can be applied directly to a power or a transpose',
    hint: 'Put it in parentheses: (x^2)^3, (m^T)[0].',
  },
  {
    when: (line) => line.at('^') && line.position > 0,
    message: "'^' must be followed by a number or T",
    hint: 'For any other exponent write pow(x, n). EML has no bit operators.',
  },
];

const HEADERS: readonly Habit[] = [
  {
    when: (line) => line.startsWith('def') && line.at('='),
    message: 'a parameter cannot have a default value',
    hint: 'Pass every argument. A caller can pass None, and the function can test for it.',
  },
  {
    when: (line) => line.startsWith('def') && (line.at('-') || (line.at(':') && line.bracket === '(')),
    message: 'EML has no type annotations',
    hint: 'Leave the type out.',
  },
  {
    when: (line) => line.at('*') && line.after('(', '[', '{', ','),
    message: "EML has no unpacking with '*'",
    hint: 'Pass a list, or join lists with +.',
  },
  {
    when: (line) => line.startsWith('class') && line.at('('),
    message: 'a class cannot have base classes',
    hint: 'Write class Name: and keep the other object in an attribute. For errors, raise a built-in exception.',
  },
  {
    when: (line) => line.startsWith('except') && line.at('(', ',') && !line.passed(':'),
    message: "an 'except' takes one exception type",
    hint: "Write an 'except' for each type, or name a base that they share.",
  },
  {
    when: (line) => line.startsWith('except') && line.at('.'),
    message: "an 'except' takes a plain name",
    hint: 'Name the type first: module.Error => Error.',
  },
  {
    when: (line) => line.startsWith('import') && line.at('as', ',', '.'),
    message: "an 'import' takes one plain name",
    hint: 'Write an import for each module. To rename one, assign it: math => m.',
  },
  {
    when: (line) => line.startsWith('with') && line.at(',') && line.bracket === '',
    message: "a 'with' takes one manager",
    hint: "Put one 'with' inside the other.",
  },
  {
    when: (line) => line.after('else') && line.at('if'),
    back: 1,
    message: "EML has no 'else if'",
    hint: "Write 'elif'.",
  },
  {
    when: (line) => line.after(':') && line.expected === t.Newline.LABEL,
    message: 'a block must start on a new line',
    hint: 'Put this statement on the next line, indented.',
  },
  {
    when: (line) => line.position === 0 && line.at('else'),
    message: "this 'else' belongs to no 'if'",
    hint: "Loops and 'try' have no 'else' in EML. Set a flag, and test it afterwards.",
  },
  {
    when: (line) => line.position === 1 && line.startsWith('match'),
    back: 1,
    message: "EML has no 'match'",
    hint: "Write 'if' and 'elif'.",
  },
];

const BRACKETS: readonly Habit[] = [
  {
    when: (line) => line.at(',') && line.expected === t.In.LABEL,
    message: 'a loop has one variable',
    hint: orExtension('Write for pair in items: and use pair[0] and pair[1]', 'unpacking'),
  },
  {
    when: (line) =>
      (line.at('(', '[') && line.after('=>', 'for')) ||
      (line.at(',') && line.bracket === '' && line.passed('=>')),
    message: 'EML has no unpacking',
    hint: orExtension('Write pair[0] => a and pair[1] => b', 'unpacking'),
  },
  {
    when: (line) => line.at(',') && line.bracket === '' && line.tokens.some(({ image }) => image === '='),
    message: "EML has no unpacking, and '=' compares",
    hint: orExtension('Write pair[0] => a and pair[1] => b', 'unpacking'),
  },
  {
    when: (line) => line.at(',') && (line.bracket === '' || line.expected === t.RightBracket.LABEL),
    message: 'a tuple needs parentheses',
    hint: 'Write (a, b).',
  },
  {
    when: (line) => line.at(':') && line.bracket === '[' && line.passed(':'),
    message: 'a slice or a range cannot have a step',
    hint: 'Write list(reversed(xs)) for xs[::-1], or [xs[i] for i in range(a, b, step)].',
  },
  {
    when: (line) => line.at('for') && line.bracket !== '',
    message: "a comprehension makes a list, and has one 'for'",
    hint: 'Write [e for x in xs], inside sum(...), set(...) or dict(...) if need be, or write a loop.',
  },
];

const STRINGS: readonly Habit[] = [
  {
    when: (line) => prefixedString(line, /^(?:f|fr|rf)$/i),
    back: 1,
    message: 'EML has no f-strings',
    hint: orExtension('Write "{} of {}".format(x, y)', 'f-strings'),
  },
  {
    when: (line) => prefixedString(line, /^(?:[rbu]|rb|br)$/i),
    back: 1,
    message: 'a string cannot have a prefix',
    hint: 'Write \\\\ for a backslash, and "text".encode() for bytes.',
  },
  {
    when: (line) => line.found.tokenType === t.StringLiteral && line.token(-1)?.tokenType === t.StringLiteral,
    message: 'two strings cannot stand side by side',
    hint: "Put '+' or ',' between them.",
  },
];

/** The first that fits is the one reported. */
export const HABITS: readonly Habit[] = [...STRINGS, ...HEADERS, ...OPERATORS, ...CARETS, ...BRACKETS];

const NO_GLOBALS = 'Keep the value in a list or an object, and change that: state[0] += 1.';

/** What to write in place of each keyword that only Python has. */
export const KEYWORD_HINTS: Readonly<Record<string, string>> = {
  assert: orExtension('Write if not test: and raise AssertionError(message) under it', 'assert'),
  del: 'Write xs.pop(i), d.pop(key) or delattr(object, "name").',
  from: 'Write import name, and then name.member. An exception raised in a handler keeps its context by itself.',
  global: NO_GLOBALS,
  nonlocal: NO_GLOBALS,
  is: 'Write x == None or x != None. For identity, write id(a) == id(b).',
  lambda: "Define a function with 'def', and pass its name.",
  yield: 'Return a list, or write a class with __iter__ and __next__.',
};
