import type { Streams } from '../embed/streams.js';

/** A screen, on which each typed line follows its prompt. Standard error is no part of it. */
export class Transcript {
  screen = '';
  /** The lines that were read, each with the offset of its echo in the screen. */
  readonly typed: { readonly text: string; readonly offset: number }[] = [];

  /** The same streams, with all that passes through them noted here. */
  recording(streams: Streams): Streams {
    return {
      ...streams,
      input: (prompt) => {
        const text = streams.input(prompt);
        if (text === undefined) return undefined;
        this.typed.push({ text, offset: this.screen.length });
        this.screen += `${text}\n`;
        return text;
      },
      onOutput: (text) => {
        this.screen += text;
        streams.onOutput(text);
      },
    };
  }
}
