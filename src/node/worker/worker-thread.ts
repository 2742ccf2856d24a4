import { MessageChannel, Worker } from 'node:worker_threads';
import { heapLimitsFor } from './heap.js';
import { MAX_BACKLOG, weightOf, type ToHost, type ToWorker, type WorkerData } from './protocol.js';

/** Enough for the default depth many times over. Only what is used takes memory. */
const STACK_MB = 64;
/** About what an idle worker takes. */
const WORKER_BYTES = 16 * 2 ** 20;

export interface ThreadOptions {
  /** The URL of its code. */
  readonly entry: URL;
  readonly memoryMb: number;
  readonly stackMb?: number;
  /** Whether it writes to the process's descriptors itself, so that Node need not open them for it. */
  readonly hasOwnStreams?: boolean;
}

export interface Listener {
  onMessage(message: ToHost): void;
  /** Comes after the last message, with the error that ended the worker if one did. */
  onExit(error: unknown): void;
}

/** A worker that holds on to its owner, and to the process, only while it is listened to. */
export class WorkerThread {
  private readonly worker: Worker;
  private readonly channel = new MessageChannel();
  readonly data: WorkerData = {
    inbox: this.channel.port2,
    sent: sharedCounter(),
    backlog: sharedCounter(),
    interrupts: sharedCounter(),
  };
  private listener: Listener | undefined;
  private error: unknown;
  /** Never touched, so it takes no memory. It tells the collector that looking for garbage owners is worthwhile. */
  private ballast: ArrayBuffer | undefined = new ArrayBuffer(WORKER_BYTES);
  private readonly abandonment = new FinalizationRegistry(() => void this.terminate());

  /** The worker ends when `owner` is garbage. */
  constructor(owner: object, { entry, memoryMb, stackMb = STACK_MB, hasOwnStreams = false }: ThreadOptions) {
    this.worker = new Worker(entry, {
      workerData: this.data,
      transferList: [this.data.inbox],
      // The host's flags, such as --input-type, are about its own entry.
      execArgv: [],
      ...(hasOwnStreams && { stdout: true, stderr: true }),
      resourceLimits: { stackSizeMb: stackMb, ...heapLimitsFor(memoryMb) },
    });
    this.worker
      .on('message', (message: ToHost) => this.listener?.onMessage(message))
      .on('error', (error) => (this.error = error))
      .on('exit', () => this.listener?.onExit(this.error));
    this.abandonment.register(owner, undefined);
  }

  listen(listener: Listener | undefined): void {
    this.listener = listener;
    if (listener) this.worker.ref();
    else this.worker.unref();
  }

  post(message: ToWorker): void {
    this.channel.port1.postMessage(message);
    Atomics.add(this.data.sent, 0, 1);
    Atomics.notify(this.data.sent, 0);
  }

  /** Lets the worker write more. Waking it for each piece would make the two threads take turns. */
  acknowledge(text: string): void {
    const weight = weightOf(text);
    const left = Atomics.sub(this.data.backlog, 0, weight) - weight;
    if (left <= MAX_BACKLOG / 2) Atomics.notify(this.data.backlog, 0);
  }

  async terminate(): Promise<void> {
    this.ballast = undefined;
    await this.worker.terminate();
  }
}

function sharedCounter(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}
