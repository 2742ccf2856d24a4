import { expect, test } from 'vitest';
import { parse } from '../../src/index.js';
import { BLOCK_FIELDS, kindsOf, nodesOf } from '../support/tree-kinds.js';
import { filled, plain } from './cases.js';
import { BLOCKS, EXPRESSIONS, firsts, STATEMENTS } from './forms.js';

const treeOf = (text) => parse(`${plain(filled(text, 'a'))}\n`, { extensions: ['python'] });
const nodesIn = (forms) => forms.flatMap(({ text }) => nodesOf(treeOf(text)));
const lacking = (declared, found) => declared.filter((each) => !found.includes(each));

test('every kind of statement is a form of the full product', () => {
  const found = firsts(STATEMENTS).map(({ text }) => treeOf(text).body[0].kind);
  expect(kindsOf('Statement')).toContain('Pass');
  expect(lacking(kindsOf('Statement'), found)).toEqual([]);
});

test('every kind of expression is in a form of the full product', () => {
  const found = nodesIn(firsts(EXPRESSIONS)).map(({ kind }) => kind);
  expect(kindsOf('Expression')).toContain('Call');
  expect(lacking(kindsOf('Expression'), found)).toEqual([]);
});

test('every kind of node is in some form', () => {
  const found = nodesIn([...EXPRESSIONS, ...STATEMENTS]).map(({ kind }) => kind);
  expect(lacking(kindsOf('AnyNode'), found)).toEqual([]);
});

test('every place for a block is a form of the full product', () => {
  const holdsMark = (field) => Array.isArray(field) && field[0]?.expression?.name === 'mark';
  const found = firsts(BLOCKS)
    .flatMap(({ text }) => nodesOf(treeOf(text.replace('...', 'mark'))))
    .flatMap((node) =>
      Object.keys(node)
        .filter((name) => holdsMark(node[name]))
        .map((name) => `${node.kind}.${name}`),
    );
  expect(BLOCK_FIELDS).toContain('Try.finalizer');
  expect(lacking(BLOCK_FIELDS, found)).toEqual([]);
});
