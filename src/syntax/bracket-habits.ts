/** The habits that show in brackets and at commas. */
import type { FailedLine } from './failed-line.js';
import type { Habit } from './habits.js';
import * as t from './tokens.js';

export function atStarredItem(line: FailedLine): boolean {
  return (
    line.at('*', '**') && (line.position === 0 || line.after('(', '[', '{', ',', '=>', 'for', 'in', 'return'))
  );
}

export const BRACKET_HABITS: readonly Habit[] = [
  {
    when: (line) => atStarredItem(line) && line.inCall,
    option: 'keywords',
    message: "EML has no unpacking with '*'",
    hint: 'Pass a list',
  },
  {
    when: (line) => atStarredItem(line) && !line.inCall,
    option: 'unpacking',
    message: "EML has no unpacking with '*'",
    hint: 'Join lists with + and take them apart with slices',
  },
  {
    when: (line) => line.at(',') && line.expected === t.In.LABEL,
    option: 'unpacking',
    message: 'a loop has one variable',
    hint: 'Write for pair in items: and use pair[0] and pair[1]',
  },
  {
    when: (line) =>
      (line.at('(', '[') && line.after('=>', 'for', 'as')) ||
      (line.at(',') && line.bracket === '' && line.passed('=>')),
    option: 'unpacking',
    message: 'EML has no unpacking',
    hint: 'Write pair[0] => a and pair[1] => b',
  },
  {
    when: (line) => line.at(',') && line.bracket === '' && line.tokens.some(({ image }) => image === '='),
    option: 'unpacking',
    message: "EML has no unpacking, and '=' compares",
    hint: 'Assign with =>. Write pair[0] => a and pair[1] => b',
  },
  {
    when: (line) => line.at(',') && line.passed('for') && line.inCall,
    message: 'a generator expression beside other arguments needs parentheses',
    hint: 'Write f((e for x in xs), other).',
  },
  {
    when: (line) => line.at(',') && (line.inSubscript || (line.bracket === '' && line.isValueLine)),
    option: 'unpacking',
    message: 'a tuple needs parentheses',
    hint: 'Write (a, b)',
  },
  {
    when: (line) => line.at(',') && (line.bracket === '' || line.expected === t.RightBracket.LABEL),
    message: 'a tuple needs parentheses',
    hint: 'Write (a, b).',
  },
  {
    when: (line) => line.at(':') && line.inSubscript && line.passed(':'),
    option: 'slices',
    message: 'a slice cannot have a step',
    hint: 'Write list(reversed(xs)) for xs[::-1] or [xs[i] for i in range(a, b, step)]',
  },
  {
    when: (line) => line.at(':') && line.bracket === '[' && !line.inSubscript && line.passed(':'),
    message: 'a range cannot have a step',
    hint: 'Write range(a, b + 1, step).',
  },
  {
    when: (line) => line.at('for') && line.bracket === '(' && !line.inClauses,
    option: 'generators',
    message: "a comprehension makes a list, and has one 'for'",
    hint: 'Write [e for x in xs]',
  },
  {
    when: (line) => line.at('for', 'if') && line.inClauses,
    option: 'comprehensions',
    message: "a comprehension has one 'for' and one 'if'",
    hint: "Join conditions with 'and', and write nested loops as statements",
  },
  {
    when: (line) => line.at('for') && line.bracket === '{',
    option: 'comprehensions',
    message: "a comprehension makes a list, and has one 'for'",
    hint: 'Write set([e for x in xs]) or dict([(k, v) for x in xs])',
  },
  {
    when: (line) => line.at('for') && line.bracket !== '',
    message: "one expression stands before a comprehension's 'for'",
    hint: 'Put a tuple in parentheses, and likewise a generator expression that is one argument of several.',
  },
];
