import type { Traceback } from '../site.js';
import type { EmlException } from '../values/exception.js';
import type { Type } from '../values/type.js';
import type { Value } from '../values/value.js';
import { Instance } from './instance.js';

/** An instance of a program's exception class. It passes for an `EmlException`, with `instanceof` too. */
export class ExceptionInstance extends Instance implements Omit<EmlException, 'attributes'> {
  traceback: Traceback | undefined = undefined;
  context: EmlException | undefined = undefined;
  cause: EmlException | undefined = undefined;
  suppressesContext = false;
  contextIsSettled = false;
  fields: Map<string, Value> | undefined = undefined;
  args: readonly Value[] = [];

  get isException(): true {
    return true;
  }

  get exceptionType(): Type {
    return this.userClass;
  }

  is(type: Type): boolean {
    return this.userClass.isSubtypeOf(type);
  }
}
