import { spawnSync } from 'node:child_process';

/** The command for CPython 3.14: `EML_PYTHON`, else `python3.14`. Exits with status 2 if it is not that. */
export function findPython() {
  const command = process.env.EML_PYTHON || 'python3.14';
  const { stdout } = spawnSync(command, ['--version'], { encoding: 'utf8' });
  if (stdout?.startsWith('Python 3.14.')) return command;
  console.error(
    `${command} is ${stdout?.trim() || 'not there'}. Set EML_PYTHON to CPython 3.14, with numpy.`,
  );
  process.exit(2);
}
