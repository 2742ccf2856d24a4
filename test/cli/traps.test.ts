import { expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';

const FILES = {
  'main.eml': 'import lib\n1 => n\nn = 5\nn ^0',
  'lib.eml': 'def order(xs, key):\n    return sorted(xs, key=len)',
  'sessions/a.in': '',
  'sessions/a.out': '1\n',
  'sessions/b.in': '',
  'sessions/b.out': '1\n',
};

test.each([['run', '.'], ['record', 'c'], ['verify']])(
  '%s warns once of each silent trap, and goes on',
  (...args) => {
    const { status, stdout, stderr } = emlTs(args, { cwd: folderWith(FILES) });
    expect(status).toBe(0);
    expect(stdout).not.toContain('warning');
    expect(stderr.match(/\w+\.eml:\d+:\d+: warning \w+/g)).toEqual([
      'main.eml:3:1: warning W_COMPARISON_STATEMENT',
      'lib.eml:2:23: warning W_KEYWORD_ARGUMENT',
    ]);
  },
);
