/** The habits that show in the head of a statement. */
import type { FailedLine } from './failed-line.js';
import type { Habit } from './habits.js';
import * as t from './tokens.js';

function inParameters(line: FailedLine): boolean {
  return (
    line.startsWith('def') ||
    line.expected === "',' or ':'" ||
    line.after('lambda') ||
    (line.passed('lambda') && line.expected === t.Name.LABEL)
  );
}

function atAnnotation(line: FailedLine): boolean {
  const startsWithTarget = line.tokens[0].tokenType === t.Name && line.bracket === '';
  return startsWithTarget && line.at(':') && line.token(1)?.tokenType === t.Name;
}

export const HEADER_HABITS: readonly Habit[] = [
  {
    when: (line) => inParameters(line) && line.at('='),
    option: 'keywords',
    message: 'a parameter cannot have a default value',
    hint: 'Pass every argument',
  },
  {
    when: (line) => inParameters(line) && line.at('*', '**', '/'),
    option: 'keywords',
    message: 'a parameter is a plain name',
    hint: 'Pass a list or a dict',
  },
  {
    when: (line) => line.startsWith('def') && (line.at('-', '->') || (line.at(':') && line.bracket === '(')),
    message: 'EML has no type annotations',
    hint: 'Leave the type out.',
  },
  {
    when: atAnnotation,
    message: 'EML has no type annotations',
    hint: 'Leave the type out, and write value => name.',
  },
  {
    when: (line) => line.position === 1 && line.startsWith('print') && !line.at(',', '^'),
    back: 1,
    message: "'print' is a function, and no statement",
    hint: 'Write value ^0, or print(value).',
  },
  {
    when: (line) => line.startsWith('class') && line.at('('),
    option: 'inheritance',
    message: 'a class cannot have base classes',
    hint: 'Write class Name: and keep the other object in an attribute',
  },
  {
    when: (line) => line.position === 0 && line.at('class'),
    option: 'decorators',
    message: "expected 'def', as a class cannot have decorators",
    hint: 'Call the decorator after the class, as in decorate(Name) => Name',
  },
  {
    when: (line) => line.startsWith('@') && line.at('.', '[', '('),
    option: 'decorators',
    message: 'a decorator is a plain name',
    hint: 'Call it after the definition, as in module.decorate(f) => f',
  },
  {
    when: (line) => line.startsWith('except') && line.position === 1 && line.at('*'),
    message: "EML has no 'except*'",
    hint: "Write 'except'.",
  },
  {
    when: (line) => line.startsWith('except') && line.at('(', ',') && !line.passed(':'),
    option: 'control',
    message: "an 'except' takes one exception type",
    hint: "Write an 'except' for each type",
  },
  {
    when: (line) => line.startsWith('except') && line.at('.'),
    option: 'control',
    message: "an 'except' takes a plain name",
    hint: 'Name the type first, as in module.Error => Error',
  },
  {
    when: (line) => line.startsWith('import') && line.at('as', ',', '.'),
    option: 'imports',
    message: "an 'import' takes one plain name",
    hint: 'Write an import for each module. To rename one, assign it: math => m',
  },
  {
    when: (line) => line.startsWith('with') && (line.bracket === '' ? line.at(',') : line.at('as')),
    option: 'control',
    message: "a 'with' takes one manager",
    hint: "Put one 'with' inside the other",
  },
  {
    when: (line) =>
      line.at('.', '[') && (line.expected === t.In.LABEL || (line.startsWith('with') && line.has(-2, 'as'))),
    option: 'unpacking',
    message: 'only a name can be bound here',
    hint: 'Bind a name, and assign from it with =>',
  },
  {
    when: (line) => line.after('async') && line.at('for', 'with'),
    back: 1,
    message: "EML has no 'async for' or 'async with'",
    hint: "Leave 'async' out, and await what the body needs.",
  },
  {
    when: (line) => line.after('else') && line.at('if'),
    back: 1,
    message: "EML has no 'else if'",
    hint: "Write 'elif'.",
  },
  {
    when: (line) => line.after(':') && !line.at('=') && line.expected === t.Newline.LABEL,
    message: 'a block must start on a new line',
    hint: 'Put this statement on the next line, indented.',
  },
  {
    when: (line) => line.position === 0 && line.at('else'),
    option: 'control',
    message: "this 'else' belongs to no 'if'",
    hint: "Loops and 'try' have no 'else' in EML. Set a flag and test it afterwards",
  },
  {
    when: (line) => line.position === 0 && line.at('else'),
    message: "this 'else' belongs to no 'if', loop or 'except'",
    hint: 'Line it up with the statement that it belongs to.',
  },
  {
    when: (line) => line.position === 1 && line.startsWith('match') && line.expected === t.Newline.LABEL,
    back: 1,
    message: "EML has no 'match'",
    hint: "Write 'if' and 'elif'.",
  },
];
