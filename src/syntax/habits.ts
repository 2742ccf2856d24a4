/** Syntax errors that come from writing Python, or from misplacing EML's own forms, and what to write instead. */
import { atStarredItem, BRACKET_HABITS } from './bracket-habits.js';
import type { DialectOption } from './dialect.js';
import type { FailedLine } from './failed-line.js';
import { HEADER_HABITS } from './header-habits.js';
import * as t from './tokens.js';

export interface Habit {
  readonly when: (line: FailedLine) => boolean;
  readonly message: string;
  /** With an `option`, it has no full stop, as the sentence goes on to name that. */
  readonly hint: string;
  /** The extension that allows what was written. While that is on, the error must be another. */
  readonly option?: DialectOption;
  /** How many tokens before the failure the construct starts. */
  readonly back?: number;
}

export const ASSIGNMENT_HINT = "'=' compares. To assign, write value => name.";

const OVERLAY_OPERATORS = ['+', '-', '*', '/', '%'];
const OVERLAY_HINT =
  'For a negative power write pow(x, -1). To change x, put the overlay on a line of its own.';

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

const OPERATORS: readonly Habit[] = [
  {
    when: (line) => doubled(line, '/'),
    back: 1,
    option: 'floor-division',
    message: "EML has no '//'",
    hint: 'Write divmod(a, b)[0]',
  },
  {
    when: (line) => doubled(line, '*') || (line.at('**') && !atStarredItem(line)),
    back: 1,
    option: 'operators',
    message: "EML has no '**'",
    hint: 'Write x^2 where the exponent is a number and pow(x, n) otherwise',
  },
  {
    when: (line) => doubled(line, '<') || doubled(line, '>'),
    back: 1,
    option: 'operators',
    message: 'EML has no bit operators',
    hint: 'Write x * pow(2, n) for x << n and divmod(x, pow(2, n))[0] for x >> n',
  },
  {
    when: (line) => line.at('xor') && line.position > 0,
    option: 'operators',
    message: 'EML has no bit operators',
    hint: 'Write a != b for truth values or a.symmetric_difference(b) for sets',
  },
  {
    when: (line) => line.after('|') && line.at('>') && line.touchesPrevious,
    back: 1,
    option: 'pipeline',
    message: "'|>' is not an operator",
    hint: 'Write f(x)',
  },
  {
    when: (line) => (line.at('-') && line.has(1, '>')) || (line.after('-', '=') && line.at('>')),
    message: "the arrow that assigns is '=>'",
    hint: 'Write value => name.',
  },
  {
    when: (line) =>
      doubled(line, '+') ||
      (doubled(line, '-') && line.token(1)?.tokenType === t.Newline) ||
      (line.after('+', '-') && line.has(-2, '+', '-') && line.found.tokenType === t.Newline),
    back: 1,
    message: "EML has no '++' or '--'",
    hint: 'Write x += 1 or x -= 1.',
  },
  {
    when: (line) => line.at('-') && line.expected === 'an expression',
    option: 'negation',
    message: 'a sign can stand only before a number',
    hint: 'For -x write 0 - x',
  },
  {
    when: (line) => line.at('+') && line.expected === 'an expression',
    option: 'operators',
    message: 'a sign can stand only before a number',
    hint: "Leave the '+' out",
  },
  {
    when: (line) => line.at('not') && line.has(1, 'in'),
    option: 'negation',
    message: "EML has no 'not in'",
    hint: 'Write not (a in b)',
  },
  {
    when: (line) => line.at('if') && line.position > 0 && line.tokens.some(({ image }) => image === 'else'),
    message: "EML has no 'a if test else b'",
    hint: 'Write test ? a : b.',
  },
  {
    when: (line) => (line.at(':') && line.has(1, '=')) || (line.after(':') && line.at('=')),
    option: 'operators',
    message: "EML has no ':='",
    hint: 'Assign on a line of its own, as value => name',
  },
  {
    when: (line) => line.at(':='),
    message: "':=' binds a plain name, and here it needs parentheses",
    hint: 'Write (name := value), or as a statement value => name.',
  },
  {
    when: (line) => line.at('=>') && line.passed('=>'),
    message: "a statement has one '=>'",
    hint: 'Assign each on a line of its own.',
  },
  {
    when: (line) => line.at('@') && line.position > 0,
    message: "EML has no '@' operator",
    hint: 'Write a.dot(b).',
  },
];

const CARETS: readonly Habit[] = [
  {
    when: (line) => line.at('^') && line.has(1, '='),
    message: "EML has no '^='",
    hint: 'For exclusive or, write a xor b => a.',
  },
  {
    when: (line) => line.at('^') && line.has(1, ...OVERLAY_OPERATORS),
    message: 'an overlay such as x^-1 is a whole statement, and cannot be part of an expression',
    hint: OVERLAY_HINT,
  },
  {
    when: (line) => line.at('=>', '^') && startsWithOverlay(line),
    message: 'an overlay such as x^-1 is a whole statement, so it has no value to assign or print',
    hint: OVERLAY_HINT,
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
    option: 'operators',
    message: "'^' must be followed by a number or T",
    hint: 'EML has no bit operators, such as a xor b. For any other exponent write pow(x, n)',
  },
  {
    when: (line) => line.at('^') && line.position > 0,
    message: "'^' must be followed by a number or T",
    hint: 'For any other exponent write x ** n, and for exclusive or a xor b.',
  },
];

const STRINGS: readonly Habit[] = [
  {
    when: (line) => prefixedString(line, /^(?:f|fr|rf)$/i),
    back: 1,
    option: 'f-strings',
    message: 'EML has no f-strings',
    hint: 'Write "{} of {}".format(x, y)',
  },
  {
    when: (line) => prefixedString(line, /^(?:[rbu]|rb|br)$/i),
    back: 1,
    option: 'literals',
    message: 'a string cannot have a prefix',
    hint: 'Write \\\\ for a backslash and "text".encode() for bytes',
  },
  {
    when: (line) => [line.found, line.token(-1)].every((token) => /^[a-z]*["']/i.test(token?.image ?? '')),
    message: 'two strings cannot stand side by side',
    hint: "Put '+' or ',' between them.",
  },
];

/** The first that fits is the one reported. */
export const HABITS: readonly Habit[] = [
  ...STRINGS,
  ...HEADER_HABITS,
  ...OPERATORS,
  ...CARETS,
  ...BRACKET_HABITS,
];
