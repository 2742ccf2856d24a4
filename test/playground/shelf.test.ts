import { expect, test } from 'vitest';
import { ownOriginal } from '../../src/playground/model/original.js';
import { Shelf } from '../../src/playground/model/shelf.js';
import { Store } from '../../src/playground/model/store.js';
import { projectOf } from './projects.js';

const KEY = 'eml-ts-playground:edits:folder:a';
const onDisk = (project) => ({ id: 'folder:a', project });
const original = onDisk(projectOf('1', { kept: '2', gone: '3' }));
const edited = { ...projectOf('changed', { kept: '2', added: '4' }), extensions: ['assert'] };
const inConflict = (shelf, each) => shelf.conflicts(each).map(({ part }) => part);

/** As in a browser, the items are the storage's own properties. */
function shelfOver(items) {
  Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  });
  return new Shelf(new Store(() => items));
}

test('edits survive a reload, and belong to one project', () => {
  const items = {};
  expect(shelfOver(items).save(original, edited)).toBe(true);
  expect(shelfOver(items).load(original)).toEqual(edited);
  expect(shelfOver(items).load({ ...original, id: 'folder:b' })).toEqual(original.project);
});

test('a module that was not edited follows its original, and each of the others is a conflict', () => {
  const shelf = shelfOver({});
  shelf.save(original, edited);
  expect(inConflict(shelf, original)).toEqual([]);
  const changed = onDisk(projectOf('new', { kept: 'new', gone: 'new' }));
  expect(shelf.load(changed).modules).toEqual(projectOf('changed', { kept: 'new', added: '4' }).modules);
  expect(inConflict(shelf, changed)).toEqual(['main.eml', 'gone.eml']);
});

test('typing on settles no conflict', () => {
  const shelf = shelfOver({});
  shelf.save(onDisk(projectOf('1')), projectOf('mine'));
  shelf.save(onDisk(projectOf('2')), projectOf('mine still'));
  expect(inConflict(shelf, onDisk(projectOf('2')))).toEqual(['main.eml']);
});

test('nothing is stored for a project that is back as it was', () => {
  const items = {};
  shelfOver(items).save(original, edited);
  shelfOver(items).save(original, original.project);
  expect(Object.keys(items)).toEqual([]);
});

test("edits of version 1 open whole, and a folder's are put to the user, as their bases are not known", () => {
  const stored =
    '{"written":[{"name":"main","text":"changed"},{"name":"added","text":"4"}],"removed":["gone"],"extensions":["assert"]}';
  const shelf = shelfOver({ [KEY]: stored });
  shelf.tidy(original);
  expect(shelf.load(original)).toEqual(edited);
  expect(inConflict(shelf, original)).toEqual(['gone.eml', 'main.eml', 'added.eml', 'eml.json']);
  for (const conflict of shelf.conflicts(original)) shelf.settle(original, conflict, 'edit');
  expect([shelf.load(original), inConflict(shelf, original)]).toEqual([edited, []]);
});

test.each([
  '{',
  '7',
  '{"written":[7],"removed":[]}',
  '{"written":[],"removed":["main"]}',
  '{"version":2,"edits":[{"part":"session a","text":"{"}]}',
])('damaged edits leave the original: %s', (stored) => {
  expect(shelfOver({ [KEY]: stored }).load(original)).toEqual(original.project);
});

test("the user's own project is stored whole, until it is removed", () => {
  const items = {};
  const own = ownOriginal(projectOf(''));
  shelfOver(items).save(own, edited);
  expect(shelfOver(items).ownProjects()).toEqual([{ id: own.id, project: edited }]);
  shelfOver(items).remove(own);
  expect(Object.keys(items)).toEqual([]);
});

test('where storage is refused, saving says so and the edits last as long as the page', () => {
  const shelf = new Shelf(
    new Store(() => {
      throw new Error('denied');
    }),
  );
  expect(shelf.load(original)).toEqual(original.project);
  expect(shelf.save(original, edited)).toBe(false);
  expect(shelf.load(original)).toEqual(edited);
});
