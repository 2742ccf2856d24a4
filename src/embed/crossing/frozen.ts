import type { Value } from '../../runtime/values/value.js';

/** What `freeze` gives. */
export class Frozen {
  /** @internal Shared by every run that is given it. */
  readonly value: Value;
  /** A copy of the data, as it was when it was frozen. */
  readonly copy: () => unknown;

  /** @internal */
  constructor(value: Value, copy: () => unknown) {
    this.value = value;
    this.copy = copy;
  }
}
