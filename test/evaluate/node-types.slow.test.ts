import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../support/command.js';

const nodes = JSON.stringify(join(ROOT, 'src', 'evaluate', 'nodes.js'));

test('the types refuse a node that takes an extra argument, and a caller that passes one', () => {
  const source = `import type { Completion, Evaluate, Execute, Frame } from ${nodes};
declare const body: Execute;
export const plain: Evaluate = (frame: Frame) => frame.length;
export const takesMore: Evaluate = (frame: Frame, callee: string = '') => callee;
export const isGivenMore: (frame: Frame, exception: Error) => Completion = body;
`;
  const path = join(folderWith({ 'use.mts': source }), 'use.mts');
  const program = ts.createProgram([path], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const file = program.getSourceFile(path);
  const lines = program
    .getSemanticDiagnostics(file)
    .map(({ start }) => file.getLineAndCharacterOfPosition(start).line + 1);
  expect(lines).toEqual([4, 5]);
});
