/** The methods of a generator. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { call } from '../../runtime/calls/call.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { exceptionFrom, isExceptionType } from '../../runtime/operations/raise.js';
import type { Thread } from '../../runtime/thread.js';
import { EmlException } from '../../runtime/values/exception.js';
import { generatorType, stopIterationOf, type EmlGenerator } from '../../runtime/values/generator.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { typeName } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';

function send(self: EmlGenerator, value: Value): Value {
  return itemOrStop(self, self.resume(value, undefined));
}

function throwInto(
  this: Thread,
  self: EmlGenerator,
  kind: Value,
  value: Value = null,
  traceback: Value = null,
): Value {
  if (traceback !== null) throw unsupported('a traceback as an argument of throw()');
  const exception = exceptionToThrow(this, kind, value);
  // What the caller is handling does not become its context.
  exception.contextIsSettled = true;
  return itemOrStop(self, self.resume(null, exception));
}

function exceptionToThrow(thread: Thread, kind: Value, value: Value): EmlException {
  if (kind instanceof EmlException) {
    if (value !== null) throw typeError('instance exception may not have a separate value');
    return kind;
  }
  if (!isExceptionType(kind))
    throw typeError(
      `exceptions must be classes or instances deriving from BaseException, not ${typeName(kind)}`,
    );
  if (value instanceof EmlException && value.is(kind)) return value;
  const args = value instanceof Tuple ? [...value.items] : value === null ? [] : [value];
  return exceptionFrom(thread, call(thread, kind, args));
}

function itemOrStop(self: EmlGenerator, item: Value | undefined): Value {
  if (item === undefined) throw stopIterationOf(self);
  return item;
}

export const generatorTable = typeTable<EmlGenerator>(generatorType, {
  methods: { close: [(self) => self.close(), 0], send: [send, 1], throw: [throwInto, 1, 3] },
  properties: {
    __name__: (self) => makeStr(self.info.name),
    __qualname__: (self) => makeStr(self.info.qualifiedName),
  },
});
