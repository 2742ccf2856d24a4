import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openZip, zip } from '../../src/playground/worker/archive.js';
import { GREETER, projectOf } from './projects.js';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, each]) => [path, bytesOf(each)])), {
    level: 0,
  });
const opened = (bytes) => openZip({ name: 'test', zip: new Blob([bytes]) });

test('a project comes back from its zip as it was', async () => {
  const project = {
    ...projectOf('1 ^0\r\n', { 'shop.tea': '"Σ"' }),
    sessions: [{ name: 'é 1', input: 'a\n', expected: '\uFEFFb', seed: 7, args: ['-v'] }],
    extensions: ['python'],
    readme: '# Tea',
  };
  expect(await opened(zip(project))).toEqual({ project, leftOut: [] });
});

test("a session's name from a link makes no path of its own", async () => {
  const archive = zip({ ...GREETER, sessions: [{ name: '../x', input: '', expected: '' }] });
  expect(Object.keys(unzipSync(new Uint8Array(await archive.arrayBuffer())))).toContain(
    'sessions/%2e.%2fx.in',
  );
});

test('a project is found in a folder of its own, among what people leave there', async () => {
  const result = await opened(
    zipOf({
      'game/eml/main.eml': '\uFEFF1 ^0',
      'game/eml/my-draft.eml': '',
      'game/eml.json': '{ "extensions": ["assert"] }',
      'game/sessions/half.in': '',
      'game/examples/other/main.eml': '',
      'game/picture.png': new Uint8Array(5_000_000),
      '__MACOSX/game/eml/._main.eml': new Uint8Array([0xff]),
    }),
  );
  expect(result.project).toEqual({ ...projectOf('1 ^0'), name: 'game', extensions: ['assert'] });
  expect(result.leftOut.join()).toMatch(/my-draft\.eml.*session half/);
});

const WHOLE = zipOf({ 'main.eml': '1 ^0' });
const SESSION = { 'main.eml': '', 'sessions/a.in': '', 'sessions/a.out': '' };

test.each([
  ['damaged', new Uint8Array()],
  ['damaged', WHOLE.subarray(0, 60)],
  ['damaged', WHOLE.with(Buffer.from(WHOLE).indexOf('1 ^0'), 0x32)],
  ['larger than 10 MB', new Uint8Array(10_000_001)],
  ['no main.eml', zipOf({ 'other.eml': '' })],
  ['more than one project', zipOf({ 'a/main.eml': '', 'b/main.eml': '' })],
  ['main.eml:1:1: the byte 0xFF', zipOf({ 'main.eml': new Uint8Array([0xff]) })],
  ['eml.json is not valid JSON', zipOf({ 'main.eml': '', 'eml.json': '{' })],
  ['unknown extension "./a.js"', zipOf({ 'main.eml': '', 'eml.json': '{"extensions":["./a.js"]}' })],
  ['a.json has the unknown key "sead"', zipOf({ ...SESSION, 'sessions/a.json': '{"sead":1}' })],
])('a bad zip is refused: %s', async (reason, bytes) => {
  expect((await opened(bytes)).refusal).toContain(reason);
});
