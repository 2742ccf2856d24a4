/**
 * What a worker and its supervisor say to each other. Either may make a request while the other waits for it,
 * and the latest request is always answered first, as with calls on one stack.
 */
import type { MessagePort } from 'node:worker_threads';
import type { Failure } from '../../embed/error.js';
import type { Packet } from './wire.js';

/** With more than this in its backlog, the worker waits. */
export const MAX_BACKLOG = 65_536;

/** A message costs something even when it is short. */
export function weightOf(text: string): number {
  return text.length + 64;
}

export interface WorkerData {
  /** Brings the messages to the worker. Deno can read only a port like this one without its event loop. */
  readonly inbox: MessagePort;
  /** A shared count of the messages to the worker, which sleeps on it. */
  readonly sent: Int32Array;
  /** A shared sum of the weights of the output that the host has yet to take. */
  readonly backlog: Int32Array;
  /** A shared count of the interrupts that the worker has yet to take. */
  readonly interrupts: Int32Array;
}

/** `target` names one of the worker's operations, or is the id of a function that the receiver lent. */
export interface Request {
  readonly type: 'request';
  readonly target: string | number;
  readonly args: Packet;
}

export interface Return {
  readonly type: 'return';
  readonly value: Packet;
}

/** A JavaScript error. */
export interface Throw {
  readonly type: 'throw';
  readonly name: string;
  readonly message: string;
  /** By which a `Fail` can name it as its cause. */
  readonly serial?: number;
}

export interface Output {
  readonly type: 'output';
  readonly stream: 'output' | 'errorOutput';
  readonly text: string;
}

/** An `EmlError`. One with an id can be thrown back at the script, for which it is the original again. */
export interface Fail {
  readonly type: 'fail';
  readonly failure: Failure;
  readonly id: number | undefined;
  /** The `serial` of what a host function threw. */
  readonly cause?: number;
}

/** The supervisor keeps a time limit too, as a worker that is stuck cannot. `message` words its expiry. */
export type Timer =
  | { readonly type: 'timer'; readonly action: 'start'; readonly ms: number; readonly message: string }
  | { readonly type: 'timer'; readonly action: 'pause' | 'resume' };

export type ToWorker = Request | Return | Throw | { readonly type: 'rethrow'; readonly id: number };

export type ToHost = Request | Return | Throw | Fail | Output | Timer;
