/**
 * Blocking reads and writes on file descriptors. The evaluator is synchronous, so Node's streams would hold
 * output back until the program ends, and could never deliver input.
 */
import { fstatSync, readSync, statSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { block } from '../../embed/clocks.js';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const CHUNK_BYTES = 65_536;
const RETRY_MS = 1;

/** The reader of our output has gone, as after `| head`. */
export class OutputClosed extends Error {}

/** It does not ask for an `Error`, as one from `node:vm` belongs to another realm. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** A device other than the null device. It spares `run` node:tty, which loads the whole network stack. */
function mayBeTerminal(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return stats.isCharacterDevice() && stats.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

export function isTerminal(descriptor: number): boolean {
  return (createRequire(import.meta.url)('node:tty') as typeof import('node:tty')).isatty(descriptor);
}

/** Another process may have left the descriptor non-blocking, and a signal may cut a call short. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const code = errorCode(error);
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      // After Ctrl-C, the pause is where the interruption takes effect.
      block(code === 'EINTR' ? 100 : RETRY_MS);
    }
  }
}

export function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length;) done += patiently(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    throw errorCode(error) === 'EPIPE' ? new OutputClosed() : error;
  }
}

/** What is there to read, waiting for at least one byte. Empty at the end. */
export function readChunk(descriptor: number): Buffer {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    return buffer.subarray(
      0,
      patiently(() => readSync(descriptor, buffer)),
    );
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (errorCode(error) === 'EOF') return buffer.subarray(0, 0);
    throw error;
  }
}

export function readToEnd(descriptor: number): Buffer {
  const chunks: Buffer[] = [];
  for (let chunk = readChunk(descriptor); chunk.length > 0; chunk = readChunk(descriptor)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Collects output and writes it in large pieces, or at once to a terminal. */
export class BufferedWriter {
  private pending = '';
  private readonly capacity: number;

  constructor(
    private readonly descriptor: number,
    private readonly send = writeAll,
  ) {
    this.capacity = mayBeTerminal(descriptor) ? 0 : CHUNK_BYTES;
  }

  write(text: string): void {
    this.pending += text;
    if (this.pending.length > this.capacity) this.flush();
  }

  flush(): void {
    const text = this.pending;
    this.pending = '';
    this.send(this.descriptor, text);
  }
}
