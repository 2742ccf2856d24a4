import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { compress } from '../../src/tools/compress/index.js';
import { pythonPrograms } from './programs.js';

test.for(pythonPrograms())(
  '$name converts, and prints what CPython prints',
  ({ name, path, typed, outputPath }) => {
    const converted = compress(readFileSync(path, 'utf8'), { standard: name.startsWith('standard') });
    const input = typed.split('\n').slice(0, -1);
    expect(run(converted.source, { ...converted, input }).output).toBe(readFileSync(outputPath, 'utf8'));
  },
);
