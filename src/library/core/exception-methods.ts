/** How exceptions are made and shown, as methods that a program's subclass inherits or calls through `super()`. */
import { Builtin, Method, type Entry, type Native, type NativeMethod } from '../../runtime/calls/builtin.js';
import { inC } from '../../runtime/calls/declared.js';
import { NO_KEYWORDS, parseParameters, type Keywords } from '../../runtime/calls/parameters.js';
import { ExceptionInstance } from '../../runtime/classes/exception-instance.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { typeError } from '../../runtime/errors.js';
import { exceptionMessage, exceptionRepr, str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { exceptionTypes, type ExceptionName } from '../../runtime/values/exception-types.js';
import { EmlException } from '../../runtime/values/exception.js';
import { makeStr } from '../../runtime/values/text.js';
import type { Type } from '../../runtime/values/type.js';
import type { None, Value } from '../../runtime/values/value.js';
import { keywordComplaint } from '../../runtime/calls/complaints.js';
import { classToMake } from './class-hooks.js';
import { deriveFields, KEYWORD_FIELDS, replaceArgs, setField } from './exception-fields.js';
import {
  osErrorText,
  placedSyntaxError,
  specialMaker,
  syntaxErrorText,
  takeOsArguments,
} from './exception-kinds.js';

type Show = (thread: Thread, exception: EmlException) => string;
type Methods = Record<string, Entry<NativeMethod<EmlException>>>;

const argumentsText: Show = (thread, exception) => exceptionMessage(thread, exception, false);

/** Which classes have a method of their own decides what a class with several bases inherits. */
const TEXTS: Partial<Record<ExceptionName, Show>> = {
  BaseException: argumentsText,
  ImportError: argumentsText,
  KeyError: (thread, exception) => exceptionMessage(thread, exception, true),
  OSError: (thread, exception) => osErrorText(thread, exception) ?? argumentsText(thread, exception),
  SyntaxError: syntaxErrorText,
  UnicodeDecodeError: str,
  UnicodeEncodeError: str,
};
const WITH_INIT = /^(BaseException|StopIteration|SystemExit|(Attribute|Import|Name|OS|Syntax)Error)$/;

/** The class among its ancestors that takes keywords, if any. */
function keywordOwnerOf(type: Type): ExceptionName | undefined {
  return (Object.keys(KEYWORD_FIELDS) as ExceptionName[]).find((name) =>
    type.isSubtypeOf(exceptionTypes[name]),
  );
}

function takeKeywords(exception: EmlException, owner: ExceptionName, keywords: Keywords): void {
  const names = KEYWORD_FIELDS[owner] ?? [];
  if ([...keywords.keys()].some((keyword) => !names.includes(keyword))) {
    if (names.length === 0) throw typeError(`${exception.type.name}() takes no keyword arguments`);
    const parameters = parseParameters(['*', ...names]);
    throw typeError(
      keywordComplaint()({
        name: owner,
        parameters,
        hidden: 0,
        positionalCount: 0,
        keywords: [...keywords.keys()],
      }),
    );
  }
  for (const name of names) setField(exception, name, keywords.get(name) ?? null);
}

/** Calling a built-in exception class. */
export function constructorOf(type: Type): Entry<Native> {
  const owner = keywordOwnerOf(type);
  if (owner) {
    const construct = (args: Value[], keywords: Keywords): Value => {
      const exception = new EmlException(type, args);
      takeKeywords(exception, owner, keywords);
      return exception;
    };
    return inC(construct, '*args, **keywords');
  }
  const make = specialMaker(type);
  if (!make) return [(...args) => new EmlException(type, args), 0, Infinity];
  return [
    function (...args) {
      return make(this, type, args);
    },
    0,
    Infinity,
  ];
}

/** An `OSError` reads its arguments in `__new__`, unless its class replaces `__init__` and only that. */
function leavesArgumentsToInit(type: Type): boolean {
  if (!(type instanceof UserClass)) return false;
  const { init, new: make } = type.specials;
  return make instanceof Builtin && !(init instanceof Method && init.owner === exceptionTypes.OSError);
}

/** It keeps the arguments, and leaves the fields to `__init__`. */
function allocate(thread: Thread, type: Type, args: Value[]): Value {
  if (!(type instanceof UserClass))
    return specialMaker(type)?.(thread, type, args) ?? new EmlException(type, args);
  const made: Value = new ExceptionInstance(type);
  const exception = made as EmlException;
  const owner = keywordOwnerOf(type);
  if (owner) takeKeywords(exception, owner, NO_KEYWORDS);
  if (!type.isSubtypeOf(exceptionTypes.OSError)) replaceArgs(exception, args);
  else if (!leavesArgumentsToInit(type)) takeOsArguments(exception, args);
  return exception;
}

/** A program's `__new__` may not have an `OSError` made by a class that knows nothing of its fields. */
function checkMaker(owner: Type, type: Type): Type {
  const { OSError } = exceptionTypes;
  const hasOwnNew = (each: Type): boolean =>
    each instanceof UserClass && !(each.specials.new instanceof Builtin);
  if (!hasOwnNew(type) || !type.isSubtypeOf(OSError) || owner.isSubtypeOf(OSError)) return type;
  let maker = type;
  while (hasOwnNew(maker)) maker = maker.base as Type;
  throw typeError(`${owner.name}.__new__(${type.name}) is not safe, use ${maker.name}.__new__()`);
}

export function staticsOf(owner: Type): Record<string, Entry<Native>> {
  function make(this: Thread, [type, ...args]: Value[]): Value {
    return allocate(this, checkMaker(owner, classToMake(owner, type)), args);
  }
  return { __new__: inC(make, '*args, **keywords') };
}

function initializerOf(owner: ExceptionName): Entry<Native> {
  function initialize(self: EmlException, args: Value[], keywords: Keywords): None {
    takeKeywords(self, owner, keywords);
    if (owner === 'SyntaxError' && args.length === 2) throw placedSyntaxError();
    if (owner === 'OSError') {
      if (leavesArgumentsToInit(self.type)) takeOsArguments(self, args);
    } else {
      replaceArgs(self, args);
      deriveFields(self, owner, args);
    }
    return null;
  }
  return inC(initialize, 'self, *args, **keywords');
}

function showing(show: Show): Methods[string] {
  function run(this: Thread, self: EmlException): Value {
    return makeStr(show(this, self));
  }
  return [run, 0, 0, (_, given) => `expected 0 arguments, got ${given}`];
}

export function specialMethodsOf(owner: ExceptionName): Methods {
  const text = TEXTS[owner];
  return {
    ...(WITH_INIT.test(owner) && { __init__: initializerOf(owner) }),
    ...(text && { __str__: showing(text) }),
    ...(owner === 'BaseException' && { __repr__: showing(exceptionRepr) }),
  };
}
