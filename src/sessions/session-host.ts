import { virtualClock } from '../embed/clocks.js';
import type { Host } from '../runtime/host.js';

/**
 * The world as a session sees it, when it is recorded and at every replay: a seeded `random`, a virtual clock,
 * and a screen on which each typed line follows its prompt.
 */
export class SessionHost implements Host {
  screen = '';
  /** The lines that were read, each with the offset of its echo in the screen. */
  readonly typed: { readonly text: string; readonly offset: number }[] = [];
  readonly clock = virtualClock();
  readonly seed = 0;
  readonly argv: readonly string[];

  constructor(
    entryPath: string,
    private readonly lines: readonly string[],
    readonly hashSeed = 0,
    readonly hasRoomFor?: (bytes: number) => boolean,
  ) {
    this.argv = [programNameOf(entryPath)];
  }

  write(text: string): void {
    this.screen += text;
  }

  writeError(_text: string): void {
    // Standard error is no part of the screen.
  }

  flush(): void {
    // Nothing is held back.
  }

  readLine(): string | undefined {
    const text = this.lines.at(this.typed.length);
    if (text === undefined) return undefined;
    this.noteTyped(text);
    this.write(`${text}\n`);
    return text;
  }

  /** Call before the line's echo is written. */
  protected noteTyped(text: string): void {
    this.typed.push({ text, offset: this.screen.length });
  }
}

/** `sys.argv[0]` has no folder, so that a screen is the same wherever the project lies. */
export function programNameOf(entryPath: string): string {
  return entryPath.replace(/^.*[/\\#]/s, '');
}
