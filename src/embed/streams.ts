/** An interpreter's input and output as one value, and the ways to wrap it. */

/** As in an interpreter's options. */
export interface Streams {
  readonly input: (prompt: string) => string | undefined;
  readonly onOutput: (text: string) => void;
  readonly onErrorOutput: (text: string) => void;
}

/** No input, and output that goes nowhere. */
export const NO_STREAMS: Streams = { input: () => undefined, onOutput() {}, onErrorOutput() {} };

/** Writes each line that is read, as a terminal would show it. */
export function echoing(streams: Streams): Streams {
  return {
    ...streams,
    input(prompt) {
      const line = streams.input(prompt);
      if (line !== undefined) streams.onOutput(`${line}\n`);
      return line;
    },
  };
}

/** Reads these lines and echoes each, and only then reads what the streams have. */
export function typing(lines: readonly string[], streams: Streams): Streams {
  const rest = lines.values();
  const typed = echoing({ ...streams, input: () => rest.next().value });
  return { ...streams, input: (prompt) => typed.input(prompt) ?? streams.input(prompt) };
}
