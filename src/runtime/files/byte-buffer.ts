/** As many arguments as any engine takes in one call. */
const RUN = 8192;

/** Bytes that can grow. They go in and out as a string with a character for each, as `bytes` holds them. */
export class ByteBuffer {
  length: number;

  /** It takes the array for its own. */
  constructor(private store: Uint8Array = new Uint8Array()) {
    this.length = store.length;
  }

  get bytes(): Uint8Array {
    return this.store.subarray(0, this.length);
  }

  read(offset: number, count: number): string {
    const end = Math.min(offset + count, this.length);
    let data = '';
    for (let start = offset; start < end; start += RUN) {
      const run = this.store.subarray(start, Math.min(start + RUN, end));
      data += Reflect.apply(String.fromCharCode, undefined, run) as string;
    }
    return data;
  }

  write(offset: number, data: string): void {
    if (offset + data.length > this.length) this.resize(offset + data.length);
    for (let index = 0; index < data.length; index++) this.store[offset + index] = data.charCodeAt(index);
  }

  /** What is added is zeros. */
  resize(length: number): void {
    if (length < this.length) this.store = this.store.slice(0, length);
    if (length > this.store.length) {
      const larger = new Uint8Array(Math.max(length, 2 * this.store.length));
      larger.set(this.store);
      this.store = larger;
    }
    this.length = length;
  }
}
