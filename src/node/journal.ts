/**
 * What a run has taken from outside, and how much it has written. A run depends on nothing else, so another process
 * can repeat it from its journal, unseen, and carry on from there.
 */
import { createRequire } from 'node:module';
import { writeAll } from './streams/descriptors.js';

/** A run that has read this much is handed over at once, to a process that need keep no journal. */
const MAX_BYTES = 4 * 2 ** 20;
const BYTES_PER_ENTRY = 24;

/** Thrown through the whole program when the run must go on in another process. */
export class Handover extends Error {}

/** The way to the outside for a run. */
export interface Journal {
  /** `ask` must give plain data or a `Buffer`. */
  read<Answer>(ask: () => Answer): Answer;
  write(descriptor: number, text: string): void;
}

export const NO_JOURNAL: Journal = { read: (ask) => ask(), write: writeAll };

interface Contents {
  readonly answers: unknown[];
  /** Characters, over both streams. */
  written: number;
}

function v8(): typeof import('node:v8') {
  return createRequire(import.meta.url)('node:v8') as typeof import('node:v8');
}

/** Any call can overflow the stack, so each event is noted before the next call is made. */
export class RecordingJournal implements Journal {
  private readonly contents: Contents = { answers: [], written: 0 };
  private bytes = 0;

  read<Answer>(ask: () => Answer): Answer {
    if (this.bytes > MAX_BYTES) throw new Handover();
    const { answers } = this.contents;
    const answer = ask();
    const count = answers.push(answer);
    this.bytes += BYTES_PER_ENTRY;
    if (answer instanceof Buffer) {
      // A short line would keep the whole of the buffer that it was read into.
      answers[count - 1] = Buffer.from(answer);
      this.bytes += answer.length;
    }
    return answer;
  }

  write(descriptor: number, text: string): void {
    writeAll(descriptor, text);
    this.contents.written += text.length;
  }

  serialize(): Buffer {
    return v8().serialize(this.contents);
  }
}

/** Gives the recorded answers and holds back what was written, until both are used up. */
export class ReplayingJournal implements Journal {
  private readonly contents: Contents;

  constructor(serialized: Buffer) {
    this.contents = v8().deserialize(serialized) as Contents;
    this.contents.answers.reverse();
  }

  read<Answer>(ask: () => Answer): Answer {
    const { answers } = this.contents;
    return answers.length > 0 ? (answers.pop() as Answer) : ask();
  }

  write(descriptor: number, text: string): void {
    const repeated = Math.min(this.contents.written, text.length);
    this.contents.written -= repeated;
    writeAll(descriptor, text.slice(repeated));
  }
}
