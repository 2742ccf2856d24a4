import { expect, test } from 'vitest';
import { complete } from '../../src/cli/repl/completion.js';
import { Interpreter } from '../../src/index.js';
import { folderWith } from '../support/command.js';

const SESSION = `import math
class Box:
  def __init__(self):
    [] => self.items
  def __getattr__(self, name):
    "ran" ^0
  def __dir__(self):
    "ran" ^0
  def empty(self):
    pass
Box() => box
`;

function completionOf(line) {
  const interpreter = new Interpreter({ extensions: ['assert'] });
  interpreter.execute(SESSION);
  const completion = complete(interpreter, line);
  expect(interpreter.output).toBe('');
  return completion;
}

test.each([
  ['1 + bo', ['bool', 'box'], 'bo'],
  ['whi', ['while'], 'whi'],
  ['ass', ['assert'], 'ass'],
  ['box.', ['empty', 'items'], ''],
  ['f(box.items.app', ['append'], 'app'],
  ['box.__init__', ['__init__'], '__init__'],
  ['box.missing.', [], ''],
  ['Box().', [], ''],
  ['math.sq', ['sqrt'], 'sq'],
  ['str.up', ['upper'], 'up'],
  ['"a".up', ['upper'], 'up'],
  ['import ma', ['math'], 'ma'],
  [':l', [':load'], ':l'],
  ['  ', ['    '], ''],
])("completes %j without running the program's code", (line, candidates, stem) => {
  expect(completionOf(line)).toEqual([candidates, stem]);
});

test('completes the files that :load can take', () => {
  const folder = folderWith({ 'a.eml': '', 'a.txt': '', 'all/b.eml': '' });
  expect(completionOf(`:load ${folder}/a`)).toEqual([['a.eml', 'all/'], 'a']);
});
