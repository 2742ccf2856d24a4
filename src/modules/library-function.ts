/** Functions and classes that the library makes while a program runs, and that behave as the program's own do. */
import { bind } from '../runtime/calls/binder.js';
import { pythonComplaint } from '../runtime/calls/complaints.js';
import { ProgramFunction } from '../runtime/calls/function.js';
import { NO_KEYWORDS, parseParameters, type Keywords, type Parameters } from '../runtime/calls/parameters.js';
import { createClass } from '../runtime/classes/create-class.js';
import type { UserClass } from '../runtime/classes/user-class.js';
import { typeError } from '../runtime/errors.js';
import type { Thread } from '../runtime/thread.js';
import { Namespace } from '../runtime/values/namespace.js';
import { makeStr } from '../runtime/values/text.js';
import type { Value } from '../runtime/values/value.js';

/** It gets one value for each parameter, with `undefined` for one that was left out, and then the `**rest`. */
export type Body = (thread: Thread, named: never, others: Keywords) => Value;

/** Unlike a builtin, it binds to an instance when it is found on a class. */
export class LibraryFunction extends ProgramFunction {
  private readonly parameters: Parameters;

  constructor(
    moduleName: string,
    qualifiedName: string,
    parameters: Parameters | string,
    private readonly body: Body,
  ) {
    super({
      name: qualifiedName.slice(qualifiedName.lastIndexOf('.') + 1),
      qualifiedName,
      moduleName,
      doc: undefined,
    });
    this.parameters = typeof parameters === 'string' ? parseParameters(parameters.split(', ')) : parameters;
  }

  override call(thread: Thread, args: Value[]): Value {
    return this.callWithKeywords(thread, args, NO_KEYWORDS);
  }

  override callWithKeywords(thread: Thread, args: Value[], keywords: Keywords): Value {
    const { parameters } = this;
    const isExact =
      keywords.size === 0 &&
      args.length === parameters.positionalCount &&
      args.length === parameters.names.length;
    if (isExact) return this.body(thread, args as never, NO_KEYWORDS);
    const bound = bind(parameters, args, keywords);
    if (bound) return this.body(thread, bound.named as never, bound.keywordRest);
    const name = this.info.qualifiedName;
    throw typeError(
      pythonComplaint({
        name,
        parameters,
        hidden: 0,
        positionalCount: args.length,
        keywords: [...keywords.keys()],
      }),
    );
  }
}

export type Methods = Readonly<Record<string, readonly [parameters: string, body: Body]>>;

export function membersOf(
  moduleName: string,
  className: string,
  methods: Methods,
  values: Readonly<Record<string, Value>> = {},
): Namespace {
  const members = new Namespace();
  members.set('__module__', makeStr(moduleName));
  for (const [name, value] of Object.entries(values)) members.set(name, value);
  for (const [name, [parameters, body]] of Object.entries(methods))
    members.set(name, new LibraryFunction(moduleName, `${className}.${name}`, parameters, body));
  return members;
}

/** A class that a program can subclass. */
export function libraryClass(
  thread: Thread,
  moduleName: string,
  name: string,
  methods: Methods,
  values?: Readonly<Record<string, Value>>,
): UserClass {
  const members = membersOf(moduleName, name, methods, values);
  return createClass(thread, { name, qualifiedName: name, moduleName, bases: [], members });
}
