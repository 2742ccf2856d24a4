import { expect, test } from 'vitest';
import { run } from '../../src/index.js';

const IMPORTS = 'import datetime\nimport re\nimport textwrap\nimport time\n';

function outcomeOf(source, limits) {
  try {
    return run(IMPORTS + source, { limits }).output;
  } catch (error) {
    return error.limit ?? error.exception?.type ?? error.construct;
  }
}

test.each([
  're.match("(x+x+)+y", "x" * 60)',
  're.search("x.*y", "x" * 50000)',
  're.search("x.*?y", "x" * 50000)',
  're.search("(x*)\\\\1y", "x" * 50000)',
  're.match("(?:){4000000000}", "")',
  're.findall("(?=x*)", "x" * 50000)',
  're.compile("(?i)" + "[ -😀]" * 100)',
  'textwrap.TextWrapper(1, "too wide").wrap(" a")',
])('%s ends at the limit on steps', (source) => {
  expect(outcomeOf(source, { steps: 100_000 })).toBe('steps');
});

test.each([
  're.sub("x", "y" * 1000, "x" * 1000)',
  're.match(".*", "x" * 1000).expand("\\\\g<0>" * 1000)',
  're.split("()" * 200, "x" * 1000)',
  're.match("(?:(x)|y)*", "x" * 90000)',
  'textwrap.indent("x\\n" * 1000, " " * 1000)',
  'textwrap.TextWrapper(1001, "", " " * 1000).fill("x" * 3000)',
  'time.strftime("%999999999d")',
  'datetime.date.min.strftime("%c" * 20000)',
])('%s obeys the limit on size', (source) => {
  expect(outcomeOf(source, { valueSize: 100_000 })).toBe('MemoryError');
});

test('a long subject needs no deep stack', () => {
  expect(outcomeOf('re.fullmatch("(a|b)*c", "ab" * 100000 + "c").span(1) ^0')).toBe('(199999, 200000)\n');
});

test('a pattern that nests too deeply raises RecursionError', () => {
  expect(outcomeOf('re.compile("(" * 50000 + ")" * 50000)')).toBe('RecursionError');
});

test.each([
  ['re.compile("a".encode())', "the module 're' on bytes"],
  ['re.compile("\\\\N{DASH}")', 'the escape \\N{DASH}'],
  ['re.compile("a", re.DEBUG)', "the flag 're.DEBUG'"],
  ['re.Scanner', "'re.Scanner'"],
  ['setattr(textwrap.TextWrapper(), "wordsep_re", None)', "changing 'wordsep_re' of a TextWrapper"],
  ['time.strptime("1 1", "%d %d")', "a second '%d' in strptime"],
  ['time.tzset', "'time.tzset'"],
])('%j is unsupported, and not wrong', (source, construct) => {
  expect(outcomeOf(source)).toBe(construct);
});
