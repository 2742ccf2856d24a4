import { unsupported } from '../runtime/halt.js';
import type * as ast from '../syntax/ast.js';
import { buildAssign, buildAugment } from './assignments.js';
import type { NodeBuilder } from './builder.js';
import { buildIf, doNothing } from './control-flow.js';
import { buildClassDefinition, buildFunctionDefinition } from './definitions.js';
import { buildRaise, buildTry, buildWith } from './exceptions.js';
import { buildFor, buildWhile } from './loops.js';
import { BREAK, CONTINUE, type Execute } from './nodes.js';
import { buildOutput } from './output.js';
import { buildVariable } from './variables.js';

export function buildStatement(builder: NodeBuilder, node: ast.Statement): Execute {
  switch (node.kind) {
    case 'ExpressionStatement': {
      const { evaluate } = builder.expression(node.expression);
      return (frame) => void evaluate(frame);
    }
    case 'Assign':
      return buildAssign(builder, node);
    case 'Augment':
      return buildAugment(builder, node);
    case 'Overlay':
      return builder.resolved.assigns(node) ? buildAssign(builder, node) : buildAugment(builder, node);
    case 'Output':
      return buildOutput(builder, node);
    case 'If':
      return buildIf(builder, node);
    case 'While':
      return buildWhile(builder, node);
    case 'For':
      return buildFor(builder, node);
    case 'Break':
      return () => BREAK;
    case 'Continue':
      return () => CONTINUE;
    case 'Pass':
      return doNothing;
    case 'Return':
      // The value is the completion, so the expression itself serves as the statement.
      return node.value ? builder.expression(node.value).evaluate : () => null;
    case 'Function':
      return buildFunctionDefinition(builder, node);
    case 'Class':
      return buildClassDefinition(builder, node);
    case 'Try':
      return buildTry(builder, node);
    case 'Raise':
      return buildRaise(builder, node);
    case 'With':
      return buildWith(builder, node);
    case 'Import':
      return buildImport(builder, node);
    default:
      throw unsupported('this statement');
  }
}

function buildImport(builder: NodeBuilder, node: ast.Import): Execute {
  const { thread, run } = builder;
  const variable = buildVariable(builder, node.module);
  const site = builder.site(node);
  return (frame) => {
    thread.site = site;
    variable.write(frame, run.importModule(node.module.name));
    return undefined;
  };
}
