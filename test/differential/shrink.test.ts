import { expect, test } from 'vitest';
import * as eml from '../../src/index.js';
import { outcomesOf } from './compare.js';
import { generate } from './generate.js';
import { shrink } from './shrink.js';

const printing = (text) => async (source) => (await outcomesOf(eml, { source }))[0].output.includes(text);

test('it lifts a statement out of its blocks, and keeps what that needs', async () => {
  const source = `1 => unused
40 => needed
for i in [1:2]:
    try:
        if i > 0:
            needed + 2 ^0
        else:
            "other" ^0
    except ValueError:
        pass
    finally:
        "done" ^0
`;
  expect(await shrink(source, printing('42'))).toBe('40 => needed\nneeded + 2 ^0\n');
});

test('it drops one clause of a statement that must stay', async () => {
  const source =
    'try:\n    1 / 0\nexcept KeyError:\n    pass\nexcept Exception as e:\n    e ^0\nfinally:\n    pass\n';
  expect(await shrink(source, printing('by zero'))).toBe(
    'try:\n    1 / 0\nexcept Exception as e:\n    e ^0\n',
  );
});

test('it finds the one line that matters in a generated program', async () => {
  const source = `${generate(1, 0).source}"needle" ^0\n${generate(1, 1).source}`;
  expect(await shrink(source, printing('needle'))).toBe('"needle" ^0\n');
});
