import { perform } from '../runtime/calls/procedure.js';
import type * as ast from '../syntax/ast.js';
import { buildAssign, buildAugment } from './assignments.js';
import type { NodeBuilder, SteppedStatement, Steps } from './builder.js';
import { buildClassDefinition } from './classes.js';
import { buildIf, doNothing, sequence } from './control-flow.js';
import { buildRaise, buildTry } from './exceptions.js';
import { buildFunctionDefinition } from './functions.js';
import { buildFromImport, buildImport } from './imports.js';
import { buildFor, buildWhile } from './loops.js';
import { BREAK, CONTINUE, type Execute } from './nodes.js';
import { buildOutput } from './output.js';
import { buildDelete } from './targets.js';
import { buildWith } from './with.js';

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
    case 'Delete':
      return sequence(node.targets.map((target) => buildDelete(builder, target)));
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
    case 'Global':
    case 'Nonlocal':
      return doNothing;
    case 'Return':
      // The value is the completion, so the expression itself serves as the statement.
      return node.value ? builder.expression(node.value).evaluate : () => null;
    case 'Try':
      return buildTry(builder, node);
    case 'Raise':
      return buildRaise(builder, node);
    case 'With':
      return buildWith(builder, node);
    case 'Function':
    case 'Class':
    case 'Import':
    case 'FromImport': {
      const steps = builder.steps(node);
      return (frame) => void perform(builder.thread, steps(frame));
    }
  }
}

export function buildSteps(builder: NodeBuilder, node: SteppedStatement): Steps {
  switch (node.kind) {
    case 'Function':
      return buildFunctionDefinition(builder, node);
    case 'Class':
      return buildClassDefinition(builder, node);
    case 'Import':
      return buildImport(builder, node);
    case 'FromImport':
      return buildFromImport(builder, node);
  }
}
