import { describe, expect, test } from 'vitest';
import { decodeSource, decodeText } from '../../src/syntax/decode.js';
import { formatDiagnostic } from '../../src/syntax/format-diagnostic.js';
import { diagnose, python } from './support.js';

const CLEAN = 'def f(n):\n    if n:\n        return """é😀\nb"""\n\nf(1) ^0\n';
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe('a file gives the same program as the clean one', () => {
  test.each([
    ['a BOM', Buffer.from(`\uFEFF${CLEAN}`)],
    ['CRLF', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
    ['UTF-16LE', utf16(CLEAN)],
    ['UTF-16BE', utf16(CLEAN).swap16()],
    ['tabs', Buffer.from(CLEAN.replaceAll('    ', '\t'))],
    ['trailing spaces', Buffer.from(CLEAN.replace(/(:|"|\n|0)\n/g, '$1 \t \n'))],
    ['no last newline', Buffer.from(CLEAN.trimEnd())],
    ['a #! line', Buffer.from(`#!/usr/bin/env eml-ts\n${CLEAN}`)],
    ['a form feed', Buffer.from(CLEAN.replace('f(1)', '\ff(1)'))],
  ])('with %s', (_, bytes) => {
    expect(python(decodeSource('a.eml', bytes).source.text)).toBe(python(CLEAN));
  });
});

describe('bytes that are not text', () => {
  test('invalid UTF-8 is located, past a U+FFFD that the file really holds', () => {
    const bytes = Buffer.concat([Buffer.from('\uFEFF# \uFFFD\r\n"😀'), Buffer.from([0xe9, 0x22])]);
    expect(decodeSource('a.eml', bytes).diagnostic).toMatchObject({
      code: 'E_LEX',
      line: 2,
      column: 3,
      message: 'the byte 0xE9 is not valid UTF-8 here',
    });
  });

  test('a lone surrogate or half a unit in UTF-16 is located', () => {
    expect(decodeText(utf16('a\n\uFFFD\uD800b')).failure).toMatchObject({ line: 2, column: 2 });
    expect(decodeText(utf16('ab').subarray(0, 5)).failure).toMatchObject({ line: 1, column: 2 });
  });

  test('UTF-32 is named', () => {
    expect(decodeText(Buffer.from([0xff, 0xfe, 0, 0, 65, 0, 0, 0])).failure.message).toContain('UTF-32');
  });

  test('decoding keeps line ends', () => {
    expect(decodeText(Buffer.from('a\r\nb'))).toEqual({ text: 'a\r\nb' });
  });
});

describe('a formatted diagnostic', () => {
  const lines = (text) => formatDiagnostic(diagnose(text)[0]).split('\n');

  test('has the place, the line, a caret and the hint', () => {
    expect(lines('\n7 // 2')).toEqual([
      "test.eml:2:3: error E_PARSE: EML has no '//'",
      '    7 // 2',
      '      ^~',
      "    hint: Write divmod(a, b)[0], or turn on the 'floor-division' extension.",
    ]);
  });

  test('keeps the caret in place under tabs, wide characters and accents', () => {
    expect(lines('"漢😀e\u0301"\t$').slice(1)).toEqual([
      '    "漢😀e\u0301"    $',
      `${' '.repeat(4 + 7 + 4)}^`,
    ]);
  });

  test('makes control characters visible', () => {
    expect(lines('"\x1b[2J" \u200b').slice(1, 3)).toEqual([
      '    "<U+001B>[2J" <U+200B>',
      '                  ^~~~~~~~',
    ]);
  });

  test('shows only a window of a long line', () => {
    const [, shown, caret] = lines(`${'1 + '.repeat(5000)}$${' + 1'.repeat(5000)}`);
    expect(shown).toMatch(/^ {4}\.\.\..{100}\.\.\.$/);
    expect(caret.indexOf('^')).toBe(shown.indexOf('$'));
  });
});
