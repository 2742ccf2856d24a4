import { typeTable, type TypeDeclaration, type TypeTable } from '../../runtime/calls/builtin.js';
import { typeError } from '../../runtime/errors.js';
import { exceptionTypes, type ExceptionName } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { toArray } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Type } from '../../runtime/values/type.js';
import type { None, Value } from '../../runtime/values/value.js';
import { addNote } from '../../runtime/operations/raise.js';
import { strArgument } from './arguments.js';
import { fieldProperties, replaceArgs } from './exception-fields.js';
import { constructorOf, specialMethodsOf, staticsOf } from './exception-methods.js';

function addCheckedNote(this: Thread, self: EmlException, note: Value): None {
  strArgument(note, 'add_note() argument');
  addNote(this, self, note);
  return null;
}

/** A program cannot get hold of a traceback, so `None` is all that it can pass. */
function withTraceback(self: EmlException, traceback: Value): EmlException {
  if (traceback !== null) throw typeError('__traceback__ must be a traceback or None');
  self.traceback = undefined;
  return self;
}

function setArgs(this: Thread, self: EmlException, args: Value): void {
  replaceArgs(self, toArray(this, args));
}

function checkLink(value: Value, role: 'cause' | 'context'): EmlException | None {
  if (value === null || value instanceof EmlException) return value;
  throw typeError(`exception ${role} must be None or derive from BaseException`);
}

function setContext(self: EmlException, context: Value): void {
  self.context = checkLink(context, 'context') ?? undefined;
}

export function setCause(self: EmlException, cause: Value): void {
  self.cause = checkLink(cause, 'cause') ?? undefined;
  self.suppressesContext = true;
}

function setSuppressContext(self: EmlException, suppress: Value): void {
  if (typeof suppress !== 'boolean') throw typeError('attribute value type must be bool');
  self.suppressesContext = suppress;
}

const baseMembers: TypeDeclaration<EmlException> = {
  methods: {
    add_note: [addCheckedNote, 1],
    with_traceback: [withTraceback, 1],
  },
  properties: {
    args: { get: (self) => new Tuple(self.args), set: setArgs },
    __context__: { get: (self) => self.context ?? null, set: setContext },
    __cause__: { get: (self) => self.cause ?? null, set: setCause },
    __suppress_context__: { get: (self) => self.suppressesContext, set: setSuppressContext },
    __traceback__: { get: (self) => (self.traceback ? undefined : null), set: withTraceback },
  },
};

/** The members are made only for the few classes that a program asks about. */
function tableOf(name: ExceptionName, type: Type): TypeTable {
  const own = name === 'BaseException' ? baseMembers : undefined;
  return typeTable<EmlException>(type, {
    construct: constructorOf(type),
    get methods() {
      return { ...own?.methods, ...specialMethodsOf(name) };
    },
    get statics() {
      return staticsOf(type);
    },
    get properties() {
      return own?.properties ?? fieldProperties(name);
    },
  });
}

export const exceptionTables: TypeTable[] = Object.entries(exceptionTypes).map(([name, type]) =>
  tableOf(name as ExceptionName, type),
);

export const exceptionBuiltins: Readonly<Record<string, Type>> = {
  ...exceptionTypes,
  EnvironmentError: exceptionTypes.OSError,
  IOError: exceptionTypes.OSError,
};
