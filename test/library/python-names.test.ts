import { describe, expect, test } from 'vitest';
import { PYTHON_NAMES } from '../../src/library/core/python-names-data.js';
import { library } from '../../src/modules/index.js';
import { exceptionTypes } from '../../src/runtime/values/exception-types.js';

const isListed = (heading) => PYTHON_NAMES.includes(`\n${heading} `);

// Without its names, a member that eml-ts lacks would raise a false AttributeError. scripts/python-names.py adds them.
describe("the list of CPython's names", () => {
  test('has every module of the library', () => {
    expect([...library.modules.keys()].filter((name) => !isListed(`module:${name}`))).toEqual([]);
  });

  test('has every type of the library, but for exceptions that add nothing to their base', () => {
    const unlisted = [...library.tables.values()]
      .filter(
        ({ type, members }) =>
          !type.isSubtypeOf(exceptionTypes.BaseException) ||
          [...members.keys()].some((name) => !name.startsWith('__')),
      )
      .map(({ type }) => type.fullName)
      .filter((name) => !isListed(`type:${name}`));
    expect(unlisted).toEqual([]);
  });
});
