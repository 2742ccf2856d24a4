import { typeError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict, dictType } from '../../runtime/values/dict.js';
import { Type } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

const frozenDictType = new Type('frozendict', { base: dictType });

/** Every change to a dict passes through one of the methods that this refuses. */
export class FrozenDict extends Dict {
  override get type(): Type {
    return frozenDictType;
  }

  /** For its maker alone. */
  define(thread: Thread, key: Value, value: Value): void {
    super.set(thread, key, value);
  }

  override set(): never {
    return refuse();
  }

  override merge(): never {
    return refuse();
  }

  override delete(): never {
    return refuse();
  }

  override popEntry(): never {
    return refuse();
  }

  override clear(): never {
    return refuse();
  }
}

function refuse(): never {
  throw typeError("'frozendict' object cannot be changed");
}
