/** `exit` and `quit`. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { call, callWithKeywords } from '../../runtime/calls/call.js';
import { inPython } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { unsupported } from '../../runtime/halt.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { Type } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';
import { standardInput } from './standard-input.js';

const END_OF_INPUT = 'Ctrl-D (i.e. EOF)';
const quitterType = new Type('Quitter', { moduleName: '_sitebuiltins' });

export class Quitter extends EmlObject {
  constructor(readonly name: string) {
    super();
  }

  get type(): Type {
    return quitterType;
  }

  override repr(): string {
    return `Use ${this.name}() or ${END_OF_INPUT} to exit`;
  }

  override call(thread: Thread, args: Value[]): Value {
    return call(thread, getAttribute(thread, this, '__call__'), args);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    return callWithKeywords(thread, getAttribute(thread, this, '__call__'), args, keywords);
  }

  override changeAttribute(): never {
    throw unsupported(`changing '${this.name}'`);
  }
}

/** Unlike `sys.exit`, it closes standard input, which a program that catches the exit can see. */
function quit(this: Thread, _self: Quitter, code: Value = null): never {
  standardInput(this).close();
  throw new EmlException(exceptionTypes.SystemExit, [code]);
}

export const quitterTable = typeTable<Quitter>(quitterType, {
  methods: { __call__: inPython(quit, 'self, code=') },
  properties: { eof: () => END_OF_INPUT, name: (self) => self.name },
});
