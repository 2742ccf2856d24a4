import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/command.js';
import { LanguageClient } from '../support/language-client.js';

const SHOP = '# In ``` cents.\r\ndef price(item, count):\r\n    return count\r\n';
const MAIN = 'import shop\r\n"😀" + shop.price(1, 2) ^0\r\n';

const at = (line, character) => ({ line, character });
const range = (line, start, end) => ({ start: at(line, start), end: at(line, end) });
const edited = (text, edits) => TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

// One server takes every test, each in a project of its own, as an editor's would.
let client;

beforeAll(async () => {
  client = new LanguageClient('', ['--stdio']);
  await client.initialize();
}, 60_000);

afterAll(async () => expect(await client.shutDown()).toBe(0), 60_000);

function openProject(files, main = MAIN) {
  client.folder = folderWith({ 'shop.eml': SHOP, ...files });
  return client.open('main.eml', main);
}

function actionsOn({ range }) {
  return client.ask('codeAction', 'main.eml', { range, context: { diagnostics: [] } });
}

test('diagnostics follow each edit, at their place after an astral character and CRLF, with a fix', async () => {
  expect(await openProject({ 'main.eml': 'what is saved does not count' })).toEqual([]);
  const [typo, ...others] = await client.change('main.eml', { range: range(1, 15, 16), text: 's' });
  expect(others).toEqual([]);
  expect(typo).toMatchObject({ code: 'W_UNKNOWN_MEMBER', severity: 2, range: range(1, 12, 17) });
  const [{ edit }] = await actionsOn(typo);
  expect(edit.changes).toEqual({ [client.uri('main.eml')]: [{ range: typo.range, newText: 'price' }] });
});

test("an unsaved change to a module shows in its importer's diagnostics, until it is closed", async () => {
  await openProject();
  const changed = client.diagnostics('main.eml');
  await client.open('shop.eml', 'def price(item):\n    pass');
  expect(codes(await changed)).toEqual(['W_WRONG_ARGUMENTS']);
  const restored = client.diagnostics('main.eml');
  await client.connection.sendNotification('textDocument/didClose', {
    textDocument: { uri: client.uri('shop.eml') },
  });
  expect(await restored).toEqual([]);
});

test('definition, references and rename reach a file that is not open', async () => {
  await openProject();
  const position = at(1, 14);
  const [definition, use] = [
    { uri: client.uri('shop.eml'), range: range(1, 4, 9) },
    { uri: client.uri('main.eml'), range: range(1, 12, 17) },
  ];
  const references = (includeDeclaration) =>
    client.ask('references', 'main.eml', { position, context: { includeDeclaration } });
  expect(await client.ask('definition', 'main.eml', { position })).toEqual([definition]);
  expect(await references(true)).toEqual([use, definition]);
  expect(await references(false)).toEqual([use]);
  const { changes } = await client.ask('rename', 'main.eml', { position, newName: 'cost' });
  expect(edited(MAIN, changes[use.uri])).toBe(MAIN.replace('price', 'cost'));
  expect(edited(SHOP, changes[definition.uri])).toBe(SHOP.replace('price', 'cost'));
  await expect(client.ask('rename', 'main.eml', { position, newName: 'if' })).rejects.toThrow(
    'cannot be a name',
  );
});

test('hover shows the signature, the comment as text, and the Python', async () => {
  await openProject();
  const { contents } = await client.ask('hover', 'main.eml', { position: at(1, 14) });
  expect(contents.value.split('\n\n')).toEqual([
    '```eml\ndef price(item, count)\n```',
    '``````text\nIn ``` cents.\n``````',
    '```python\nprint("😀" + shop.price(1, 2))\n```',
  ]);
});

test('completion, signature help and symbols work while a line is half typed', async () => {
  await openProject({}, 'import shop\ndef total():\n    shop.price(1, shop.p');
  expect(await client.ask('completion', 'main.eml', { position: at(2, 24) })).toMatchObject([
    { label: 'price', textEdit: { range: range(2, 23, 24) } },
  ]);
  expect(await client.ask('signatureHelp', 'main.eml', { position: at(2, 18) })).toMatchObject({
    signatures: [{ label: 'price(item, count)', documentation: 'In ``` cents.' }],
    activeParameter: 1,
  });
  expect(await client.ask('documentSymbol', 'main.eml')).toMatchObject([
    { name: 'total', selectionRange: range(1, 4, 9) },
  ]);
  expect(await client.connection.sendRequest('workspace/symbol', { query: 'TOTA' })).toMatchObject([
    { name: 'total' },
  ]);
  expect(await client.ask('formatting', 'main.eml', { options: {} })).toEqual([]);
});

test('formatting replaces only the lines that change', async () => {
  const text = '1 => a\r\nif a :\r\n\t"😀"^0\r\n2 => b\r\n\r\n';
  await openProject({}, text);
  const edits = await client.ask('formatting', 'main.eml', { options: { tabSize: 8, insertSpaces: false } });
  expect(edited(text, edits)).toBe('1 => a\r\nif a:\r\n    "😀" ^0\r\n2 => b\r\n');
  expect(edits[0].range.start).toEqual(at(1, 0));
});

test('a fix makes eml.json, and a later one adds to it', async () => {
  const [division] = await openProject({}, '7 // 2\nassert 1');
  const [{ edit }] = await actionsOn(division);
  const [creation, { edits }] = edit.documentChanges;
  expect(creation).toEqual({ kind: 'create', uri: client.uri('eml.json') });
  const config = edited('', edits);
  writeFileSync(join(client.folder, 'eml.json'), config);
  const remaining = client.diagnostics('main.eml');
  await client.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] });
  const [second] = await actionsOn((await remaining)[0]);
  expect(JSON.parse(edited(config, second.edit.changes[creation.uri]))).toEqual({
    extensions: ['floor-division', 'assert'],
  });
});

test('JavaScript that eml.json names is reported, and never run', async () => {
  const files = {
    'eml.json': '{ "extensions": ["./mine.mjs"] }',
    'mine.mjs': "import fs from 'node:fs'; fs.writeFileSync(new URL('ran', import.meta.url), '');",
  };
  expect(codes(await openProject(files))).toEqual(['E_CONFIG']);
  expect(existsSync(join(client.folder, 'ran'))).toBe(false);
});

test('a module in a subfolder belongs to the project above it', async () => {
  await openProject({ 'eml.json': '{ "extensions": ["python"] }' });
  expect(codes(await client.open('parts/till.eml', 'from shop import price\nprice(1, cuont=2)'))).toEqual([
    'W_WRONG_ARGUMENTS',
  ]);
});

test('a text with no file is checked by itself', async () => {
  expect(await client.open('untitled:Untitled-1', '\uFEFFx = 5')).toMatchObject([
    { code: 'W_COMPARISON_STATEMENT', range: range(0, 1, 2) },
  ]);
});
