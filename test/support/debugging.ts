import { onTestFinished } from 'vitest';
import { folderWith } from './command.js';
import { DebugClient } from './debug-client.js';

/** A client of `dap` in a folder with these files, each given as its lines. Python's forms are on. */
export function clientFor(files) {
  const texts = Object.entries(files).map(([name, lines]) => [name, [lines].flat().join('\n')]);
  const client = new DebugClient(
    folderWith({ 'eml.json': '{ "extensions": ["python"] }', ...Object.fromEntries(texts) }),
  );
  onTestFinished(() => void client.process.kill());
  return client;
}

/** Launches `main.eml`, with breakpoints on these lines of it. */
export async function debugging(lines, breakpoints = [], launch = {}) {
  const client = clientFor({ 'main.eml': lines });
  await client.start({ breakpoints: { 'main.eml': breakpoints }, ...launch });
  return client;
}
