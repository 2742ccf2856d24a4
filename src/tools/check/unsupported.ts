/** What Python has and eml-ts lacks. No `except` catches the error that it gives, so no `try` excuses it. */
import { library } from '../../modules/index.js';
import { UNSUPPORTED_IN_CLASS } from '../../runtime/classes/special-names.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import { objectType, Type } from '../../runtime/values/type.js';
import type * as ast from '../../syntax/ast.js';
import type { Finding } from '../../syntax/problem.js';
import type { Span } from '../../syntax/source.js';
import { evaluatedNames } from '../../resolve/undefined-names.js';
import type { CheckContext } from './context.js';

const OR_PYTHON = "Do without it, or run the program's projection under Python: eml-ts transpile.";

/** A module or a class has these of itself, and they are in no table. */
const PROVIDED = ['__name__', '__doc__', '__module__', '__qualname__', '__class__'];

/** The builtins that have one form which eml-ts lacks, by its number of arguments. */
const MISSING_FORMS = new Map([
  ['type', { count: 3, construct: 'type() with three arguments' }],
  ['vars', { count: 0, construct: 'vars() without an argument' }],
  ['dir', { count: 0, construct: 'dir() without an argument' }],
]);

export function unsupportedAt(span: Span, construct: string, hint = OR_PYTHON): Finding {
  return { span, code: 'W_UNSUPPORTED', message: `${construct} is not supported by eml-ts`, hint };
}

export function unsupportedForms(context: CheckContext): Finding[] {
  const { module } = context;
  return [
    ...module.all('Class').flatMap((node) => inClass(context, node)),
    ...missingBuiltins(context),
    ...module.all('Call').flatMap((node) => inCall(context, node)),
  ];
}

function missingBuiltins({ module, inference }: CheckContext): Finding[] {
  const given = inference.project.givenNames(module);
  const isMissing = (node: ast.Name): boolean =>
    !library.builtins.has(node.name) &&
    library.python.hasBuiltin(node.name) &&
    !PROVIDED.includes(node.name) &&
    !given.includes(node.name) &&
    !module.mayHaveDropped(node.name) &&
    module.resolved.definitionsOf(node).length === 0;
  return evaluatedNames(module.resolved)
    .filter(isMissing)
    .map(({ span, name }) => unsupportedAt(span, `the name '${name}'`));
}

function inCall({ module, inference }: CheckContext, { callee, args, span }: ast.Call): Finding[] {
  const form = callee.kind === 'Name' ? MISSING_FORMS.get(callee.name) : undefined;
  if (form?.count !== args.length || args.some(({ kind }) => kind === 'Starred')) return [];
  return inference.of(module, callee)?.kind === 'native' ? [unsupportedAt(span, form.construct)] : [];
}

function inClass({ module, inference }: CheckContext, node: ast.ClassDefinition): Finding[] {
  const members = [...module.membersOf(node).values()]
    .filter(({ name }) => UNSUPPORTED_IN_CLASS.has(name))
    .map(({ span, name }) => unsupportedAt(span, `'${name}' in a class`));
  const bases = (node.bases ?? []).flatMap((base) => {
    const meaning = inference.of(module, base);
    const type = meaning?.kind === 'native' ? meaning.value : undefined;
    // A module may have types that are meant as bases, such as `Enum`.
    if (!(type instanceof Type) || library.builtins.get(type.name) !== type) return [];
    if (type === objectType || type.isSubtypeOf(exceptionTypes.BaseException)) return [];
    return unsupportedAt(
      base.span,
      `'${type.name}' as a base`,
      `Keep the ${type.shortName} in an attribute.`,
    );
  });
  return [...members, ...bases];
}
