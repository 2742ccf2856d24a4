import { Type } from './type.js';
import { EmlObject } from './value.js';

export const bytesType = new Type('bytes');

/** A `bytes`, for whoever only reads one. The library has its operations, and calling the type makes one. */
export abstract class ByteString extends EmlObject {
  /** Each unit of `data` is one byte. */
  constructor(readonly data: string) {
    super();
  }

  get type(): Type {
    return bytesType;
  }
}
