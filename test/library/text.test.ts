import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';

/** The kind of error that gets past an `except`. */
function haltOf(expression, limits = {}) {
  try {
    run(`try:\n    ${expression}\nexcept Exception:\n    pass\n`, { limits });
  } catch (error) {
    return error.kind;
  }
  return undefined;
}

describe('limits', () => {
  test.each([
    '"%999999999d" % 1',
    '"%.999999999d" % 1',
    '"%.999999999f" % 1',
    '"%#.999999999g" % 1',
    'format(1, "0999999999,")',
    '"{:>{}}".format("a", pow(10, 12))',
    '("{0}" * 2000).format("a" * 2000)',
    '"a".center(pow(10, 12))',
    '"a".zfill(pow(10, 12))',
    '"\\t".expandtabs(pow(10, 9))',
    '("a" * 2000).join([""] * 2000)',
    '("a" * 2000).replace("", "b" * 2000)',
    '("a" * 2000).translate({97: "b" * 2000})',
    '("ß" * 600000).upper()',
    'bytes(pow(10, 12))',
  ])('%s is too large to build', (expression) => {
    const source = `try:\n    ${expression}\nexcept MemoryError:\n    "refused" ^0\n`;
    expect(run(source, { limits: { valueSize: 1e6 } }).output).toBe('refused\n');
  });

  test.each([
    '("a" * 100000).rfind("a" * 50000 + "b")',
    '("a" * 100000).count("a")',
    '("a " * 100000).split()',
    '("é" * 100000).title()',
    '("é" * 100000).encode()',
  ])('%s counts its work', (expression) => {
    expect(haltOf(expression, { steps: 50_000 })).toBe('limit');
  });
});

test.each([
  '"a".encode("utf-16")',
  '"a".encode("cp1252")',
  '"é".encode("ascii", "namereplace")',
  '"%d".encode() % 1',
  '"".join([chr(55357), chr(56832)])',
])('%s is unsupported', (expression) => {
  expect(haltOf(expression)).toBe('unsupported');
});

test('dedenting something else that can be split is unsupported', () => {
  expect(() => run('import textwrap\ntextwrap.dedent(str)')).toThrow(
    expect.objectContaining({ kind: 'unsupported' }),
  );
  expect(() => run('import textwrap\ntextwrap.dedent("".encode())')).toThrow(
    "expected str object, not 'bytes'",
  );
});

test.each(['constructor', '__proto__', 'length'])(
  'a format field does not reach the JS property %s',
  (name) => {
    expect(() => run(`"{0.${name}}".format("a")`)).toThrow(`has no attribute '${name}'`);
  },
);
