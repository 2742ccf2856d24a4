import { CallRequest } from '../runtime/calls/procedure.js';
import { createClass } from '../runtime/classes/create-class.js';
import { Namespace } from '../runtime/values/namespace.js';
import { makeStr } from '../runtime/values/text.js';
import type { Cell } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { buildKeywordArguments, CLASS_BUILDER } from './arguments.js';
import type { NodeBuilder, Steps } from './builder.js';
import { buildCode, type Watch } from './code.js';
import { buildDecorators, decorate } from './decorators.js';
import { buildItems } from './displays.js';
import { docstringOf } from './docstring.js';
import { captureCells } from './frames.js';
import { PlainFunction } from './plain-function.js';
import { buildVariable } from './variables.js';

/** The body is built anew each time that it runs, since its nodes hold the cells of that one class. */
export function buildClassDefinition(builder: NodeBuilder, node: ast.ClassDefinition): Steps {
  const { thread, module, resolved } = builder;
  const { name } = node.name;
  const scope = resolved.scopeOf(node);
  const { qualifiedName } = scope;
  const decorators = buildDecorators(builder, node);
  const buildBases = buildItems(builder, node.bases ?? []);
  const buildKeywords = buildKeywordArguments(builder, node.keywords ?? []);
  const variable = buildVariable(builder, node.name);
  const doc = docstringOf(node.body);
  const site = builder.site(node);
  return function* (frame) {
    const wrappers = decorators(frame);
    const bases = buildBases(frame);
    const keywords = buildKeywords(frame, () => CLASS_BUILDER);
    const members = new Namespace();
    members.set('__module__', makeStr(module.name));
    if (doc !== undefined) members.set('__doc__', makeStr(doc));
    let classCell: Cell | undefined;
    const watch: Watch = (own) => () => {
      if (scope.classCell !== undefined) classCell = own[scope.classCell] as Cell;
    };
    const code = buildCode(builder.nested(name, members), { node, statements: node.body, watch });
    thread.site = site;
    yield new CallRequest(new PlainFunction(code, captureCells(scope, frame)));
    const moduleName = module.name;
    const created = createClass(thread, {
      name,
      qualifiedName,
      moduleName,
      bases,
      members,
      keywords,
      classCell,
    });
    variable.write(frame, yield* decorate(thread, wrappers, created));
    builder.run.observer?.defineClass?.(site, node);
  };
}
