/**
 * The standard streams, for code that cannot wait for an event. A pipe or a file is written with blocking calls. A
 * terminal goes through Node's own streams, as on Windows its descriptor would use the console's code page.
 */
import { fstatSync, readSync, statSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { block } from '../../embed/clocks.js';

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export const CHUNK_BYTES = 65_536;
const RETRY_MS = 1;
/** The second comes from a socket, which is what some hosts give for a pipe. */
const READER_GONE: readonly unknown[] = ['EPIPE', 'ECONNRESET'];

/** Ctrl-C has ended a wait for input. */
export class Interrupted extends Error {}

/** The ways to the streams that only the main thread has. */
export interface StreamAccess {
  writeToTerminal(descriptor: number, text: string): void;
  /** What there is of standard input, waiting for at least one byte. Empty at the end. */
  readChunk(): Buffer;
}

let access: StreamAccess = {
  writeToTerminal: (descriptor, text) =>
    (descriptor === STDOUT ? process.stdout : process.stderr).write(text),
  readChunk: () => readChunk(STDIN),
};

/** For a worker, which has to ask the main thread. */
export function accessStreamsThrough(other: Partial<StreamAccess>): void {
  access = { ...access, ...other };
}

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

const terminals: boolean[] = [];

export function isTerminal(descriptor: number): boolean {
  return (terminals[descriptor] ??=
    mayBeTerminal(descriptor) &&
    (createRequire(import.meta.url)('node:tty') as typeof import('node:tty')).isatty(descriptor));
}

/** A device other than the null device. It spares `run` node:tty, which loads the whole network stack. */
function mayBeTerminal(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return stats.isCharacterDevice() && stats.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

/** The descriptor may be non-blocking, and a signal may cut a call short. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const code = errorCode(error);
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      block(RETRY_MS);
    }
  }
}

/**
 * Gives whether anyone is still reading. That the reader has gone, as after `| head`, is no error, and neither is
 * any fault of standard error, so that a command always gets to its own verdict.
 */
export function writeAll(descriptor: number, text: string): boolean {
  try {
    if (descriptor <= STDERR && isTerminal(descriptor)) access.writeToTerminal(descriptor, text);
    else writeBytes(descriptor, Buffer.from(text));
    return true;
  } catch (error) {
    if (descriptor === STDERR || READER_GONE.includes(errorCode(error))) return false;
    throw error;
  }
}

function writeBytes(descriptor: number, bytes: Buffer): void {
  for (let done = 0; done < bytes.length;) done += patiently(() => writeSync(descriptor, bytes, done));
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
  const read = (): Buffer => (descriptor === STDIN ? access.readChunk() : readChunk(descriptor));
  const chunks: Buffer[] = [];
  for (let chunk = read(); chunk.length > 0; chunk = read()) chunks.push(chunk);
  return Buffer.concat(chunks);
}
