import { expect, test } from 'vitest';
import { editsKey, Shelf } from '../../src/playground/model/shelf.js';
import { projectOf } from './projects.js';

const original = { id: 'a', project: projectOf('1', { kept: '2', gone: '3' }) };
const edited = { ...projectOf('changed', { kept: '2', added: '4' }), extensions: ['assert'] };

function shelfOver(items) {
  return new Shelf(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  }));
}

test('edits survive a reload, and belong to one project', () => {
  const items = new Map();
  expect(shelfOver(items).save(original, edited)).toBe(true);
  expect(shelfOver(items).load(original)).toEqual(edited);
  expect(shelfOver(items).load({ ...original, id: 'b' })).toEqual(original.project);
});

test('a module that was not edited follows its original', () => {
  const shelf = shelfOver(new Map());
  shelf.save(original, edited);
  const { modules } = shelf.load({ id: 'a', project: projectOf('new', { kept: 'new', gone: 'new' }) });
  expect(modules).toEqual(projectOf('changed', { kept: 'new', added: '4' }).modules);
});

test('nothing is stored for a project that is back as it was', () => {
  const items = new Map();
  shelfOver(items).save(original, edited);
  shelfOver(items).save(original, original.project);
  expect(items.size).toBe(0);
});

test.each(['{', '7', '{"written":[7],"removed":[]}', '{"written":[],"removed":["main"]}'])(
  'damaged edits leave the original: %s',
  (stored) => {
    expect(shelfOver(new Map([[editsKey('a'), stored]])).load(original)).toEqual(original.project);
  },
);

test('where storage is refused, saving says so and the edits last as long as the page', () => {
  const shelf = new Shelf(() => {
    throw new Error('denied');
  });
  expect(shelf.load(original)).toEqual(original.project);
  expect(shelf.save(original, edited)).toBe(false);
  expect(shelf.load(original)).toEqual(edited);
});
