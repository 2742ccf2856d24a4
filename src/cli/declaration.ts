import { Option, type Command } from 'commander';

/** Adds a command to the program. Each command's file exports one as `declare`. */
export type Declaration = (program: Command) => void;

/** Makes a commander action of a function that gives the exit status. */
export function action<Args extends unknown[]>(
  perform: (...args: Args) => Promise<number>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await perform(...args);
  };
}

/** `--extension`, which every command takes. Its values arrive as `flags.extension`. */
export function extensionOption(): Option {
  return new Option('--extension <name|./file.mjs>', 'turn on an extension (repeatable)').argParser(
    (value: string, earlier: string[] = []) => [...earlier, value],
  );
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
