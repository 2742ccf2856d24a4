/** Modules that do not exist, and members that a module or a value of the library lacks. */
import { library } from '../../modules/index.js';
import { closestName, didYouMean } from '../../resolve/spelling.js';
import { TEMPORAL_NAMES } from '../../resolve/undefined-names.js';
import { Type, typeName } from '../../runtime/values/type.js';
import { moduleNameOf } from '../../syntax/forms.js';
import type { Finding } from '../../syntax/problem.js';
import type { Span } from '../../syntax/source.js';
import { fileOfModule } from '../../resolve/file-names.js';
import type { Meaning } from '../analysis/meaning.js';
import { nativeAttribute } from '../analysis/natives.js';
import { attributeSpan, importSpans } from '../analysis/spans.js';
import { isExpected, suggestion, type CheckContext } from './context.js';
import { unsupportedAt } from './unsupported.js';

const IMPORT_ERRORS = ['ImportError', 'ModuleNotFoundError'];

export function missingImports(context: CheckContext): Finding[] {
  const { module, inference } = context;
  return module.all('Import', 'FromImport').flatMap((node) => {
    const spans = importSpans(module.source, node);
    const found = inference.project.find(moduleNameOf(node));
    if (!found) return missingModule(context, moduleNameOf(node), spans.module);
    if (node.kind === 'Import') return [];
    return node.names.flatMap(({ name }, index) =>
      missingMember(context, found, name, spans.names[index], 'ImportError'),
    );
  });
}

export function missingAttributes(context: CheckContext): Finding[] {
  const { module, inference } = context;
  return module.all('Attribute').flatMap((node) => {
    const owner = inference.of(module, node.object);
    return owner ? missingMember(context, owner, node.name, attributeSpan(node), 'AttributeError') : [];
  });
}

function missingModule(context: CheckContext, name: string, span: Span): Finding[] {
  if (name === '__main__') return [];
  const { project } = context.inference;
  const [first] = name.split('.');
  if (library.python.hasModule(first) && project.find(first)?.kind !== 'package') {
    const hint = `The library's modules are ${[...library.modules.keys()].join(', ')}.`;
    return [unsupportedAt(span, `the module '${name}'`, hint)];
  }
  if (isExpected(context, span, ...IMPORT_ERRORS)) return [];
  const closest = closestName(name, project.importableNames());
  const hint = closest
    ? didYouMean(closest)
    : `It would be the file ${fileOfModule(name)}, in the folder of the entry file.`;
  return [{ span, code: 'W_UNKNOWN_MODULE', message: `there is no module named '${name}'`, hint }];
}

function missingMember(
  context: CheckContext,
  owner: Meaning,
  name: string,
  span: Span,
  exception: string,
): Finding[] {
  const { members } = context.inference;
  // Python gives everything some special names, and renames private ones.
  const absence =
    name.startsWith('__') || members.mayChange(owner, name) ? undefined : absenceOf(context, owner, name);
  if (absence === undefined) return [];
  if (absence === 'unsupported')
    return [unsupportedAt(span, `the attribute '${name}' of ${describe(owner)}`)];
  if (isExpected(context, span, exception)) return [];
  const hint = suggestion(name, members.namesOf(owner), 'It has') ?? `Define '${name}' there.`;
  return [{ span, code: 'W_UNKNOWN_MEMBER', message: `${describe(owner)} has no attribute '${name}'`, hint }];
}

function absenceOf(
  { inference }: CheckContext,
  owner: Meaning,
  name: string,
): 'missing' | 'unsupported' | undefined {
  switch (owner.kind) {
    case 'module': {
      const { globals, resolved } = owner.module;
      const isProvided =
        globals.has('__getattr__') ||
        owner.module.mayHaveDropped('__getattr__') ||
        (resolved.usesTemporalLoops && TEMPORAL_NAMES.includes(name));
      return globals.has(name) || isProvided || inference.project.find(`${owner.name}.${name}`)
        ? undefined
        : 'missing';
    }
    case 'package':
      return inference.project.find(`${owner.name}.${name}`) ? undefined : 'missing';
    case 'library':
      if (owner.members.has(name)) return undefined;
      if (!library.python.hasMember(owner.name, name)) return 'missing';
      return owner.members.has('__getattr__') ? undefined : 'unsupported';
    case 'native': {
      const found = nativeAttribute(owner.value, name);
      return typeof found === 'string' ? found : undefined;
    }
    default:
      return undefined;
  }
}

function describe(owner: Meaning): string {
  if (owner.kind !== 'native') return `the module '${'name' in owner ? owner.name : ''}'`;
  return `the type '${owner.value instanceof Type ? owner.value.name : typeName(owner.value)}'`;
}
