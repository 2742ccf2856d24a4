import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carriesProject, decodeLink, encodeLink } from '../../src/playground/model/link.js';
import { GREETER, GREETER_LINK, projectOf } from './projects.js';

const linkTo = (data) => `v1.${deflateSync(JSON.stringify(data)).toString('base64url')}`;

test('a link of version 1 opens', async () => {
  expect(await decodeLink(GREETER_LINK)).toEqual(GREETER);
});

test('any text survives a link, which needs no escaping', async () => {
  const anyText = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const project = projectOf(text, { ['__proto__']: text });
      const link = await encodeLink(project);
      expect(link).toMatch(/^v1\.[\w-]+$/);
      expect(await decodeLink(link)).toEqual(project);
    }),
  );
});

test('a link that is cut short anywhere is refused', async () => {
  for (let length = 3; length < GREETER_LINK.length; length++)
    await expect(decodeLink(GREETER_LINK.slice(0, length))).rejects.toThrow('damaged or cut short');
});

test('unknown fields are ignored', async () => {
  expect(await decodeLink(linkTo({ ...GREETER, theme: 'dark' }))).toEqual(GREETER);
});

test.each([
  ['a newer playground', GREETER_LINK.replace('v1', 'v2')],
  ['damaged', 'v1.%%%'],
  ['the project is not an object', linkTo(null)],
  ['no main.eml', linkTo({ ...GREETER, modules: [] })],
  ['main.eml is not text', linkTo(projectOf(7))],
  ['"a/b" cannot name a module', linkTo(projectOf('', { 'a/b': '' }))],
  ['two modules are named "main"', linkTo({ ...GREETER, modules: [...GREETER.modules, GREETER.modules[0]] })],
  ['the sessions are not a list', linkTo({ ...GREETER, sessions: {} })],
  ['more than 1000', linkTo({ ...GREETER, extensions: Array(1001).fill('assert') })],
  ['too large', linkTo(projectOf(' '.repeat(5_000_000)))],
])('a bad link is refused: %s', async (reason, link) => {
  await expect(decodeLink(link)).rejects.toThrow(reason);
});

test('no link is made that would not open', async () => {
  await expect(encodeLink(projectOf(' '.repeat(5_000_000)))).rejects.toThrow('too large');
  await expect(encodeLink(projectOf(randomBytes(1_000_000).toString('hex')))).rejects.toThrow('too large');
  await expect(encodeLink({ ...GREETER, extensions: Array(1001).fill('assert') })).rejects.toThrow('1000');
});

test('an ordinary fragment is not taken for a link', () => {
  expect(['', 'top', 'v1', GREETER_LINK].map(carriesProject)).toEqual([false, false, false, true]);
});
