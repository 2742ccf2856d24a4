import type * as ast from '../../syntax/ast.js';
import { reporting } from '../control-flow.js';
import type { Completion, Execute, Frame } from '../nodes.js';
import { buildDelete } from '../targets.js';
import type { ResumableBuilder } from './builder.js';
import { performResumably } from './calling.js';
import { afterLookUp } from './calls.js';
import { firstDecisive } from './conditions.js';
import { resumableTry, resumableWith } from './exceptions.js';
import { resumableFor, resumableWhile } from './loops.js';
import { childExpressions, definitionOperands } from './operands.js';
import type { Plan } from './plan.js';
import { PAUSED, type Pausing, type Resumable, type Scheduler } from './scheduler.js';
import { spilling, andThen, withOperands } from './spilling.js';
import { resumableStore } from './targets.js';
import { resumableYield } from './yields.js';

export function resumableBlock(builder: ResumableBuilder, statements: ast.Block): Resumable<Completion> {
  const { plain, plan } = builder;
  if (!statements.some((statement) => plan.pauses(statement))) return plain.block(statements);
  const parts = plain.once(statements, () => partsOfBlock(plan, statements));
  const nodes = parts.map((part) =>
    plan.pauses(part[0])
      ? reporting(plain, part[0], resumableStatement(builder, part[0]))
      : plain.block(part),
  );
  return inSequence(builder.scheduler, nodes);
}

/** Each statement that can pause is a part, and so is each stretch between them. */
function partsOfBlock(plan: Plan, statements: ast.Block): ast.Block[] {
  const parts: ast.Statement[][] = [];
  statements.forEach((statement, index) => {
    if (index === 0 || plan.pauses(statement) || plan.pauses(statements[index - 1])) parts.push([]);
    parts[parts.length - 1].push(statement);
  });
  return parts;
}

function inSequence(scheduler: Scheduler, nodes: readonly Resumable<Completion>[]): Resumable<Completion> {
  return firstDecisive(scheduler, nodes, (completion) => completion !== undefined);
}

function resumableStatement(builder: ResumableBuilder, node: ast.Statement): Resumable<Completion> {
  const { plain, scheduler } = builder;
  const plainStatement = (): Execute => plain.statement(node);
  switch (node.kind) {
    case 'ExpressionStatement':
      if (node.expression.kind === 'Yield') return resumableYield(builder, node.expression, true);
      return andThen(scheduler, builder.expression(node.expression), () => undefined);
    case 'Return':
      return builder.expression(node.value as ast.Expression);
    case 'Assign':
    case 'Overlay':
    case 'Augment':
      if (node.kind === 'Assign' || (node.kind === 'Overlay' && plain.resolved.assigns(node)))
        return andThen(scheduler, builder.expression(node.value), resumableStore(builder, node.target, true));
      return spilling(
        builder,
        [...childExpressions(node.target), { kind: 'Prepared', value: node.target }, node.value],
        plainStatement,
      );
    case 'Delete':
      return inSequence(
        scheduler,
        node.targets.map((target) =>
          withOperands(builder, childExpressions(target), () => buildDelete(plain, target)),
        ),
      );
    case 'Output':
      return afterLookUp(builder, node, withOperands(builder, childExpressions(node), plainStatement));
    case 'If':
      return resumableIf(builder, node);
    case 'While':
      return resumableWhile(builder, node);
    case 'For':
      return resumableFor(builder, node);
    case 'Try':
      return resumableTry(builder, node);
    case 'With':
      return resumableWith(builder, node);
    case 'Function':
    case 'Class':
    case 'Import':
    case 'FromImport':
      return withOperands(builder, definitionOperands(plain, node), () => {
        const steps = plain.steps(node);
        return (frame) => performResumably(scheduler, steps(frame)) as Pausing<undefined>;
      });
    default:
      return withOperands(builder, childExpressions(node), plainStatement);
  }
}

function resumableIf(builder: ResumableBuilder, node: ast.If): Resumable<Completion> {
  const { plain, scheduler } = builder;
  const tests = node.branches.map((branch, index) => {
    const test = builder.condition(branch.test);
    return index > 0 ? reporting(plain, branch, test) : test;
  });
  const bodies = node.branches.map(({ body }) => builder.block(body));
  const otherwise = builder.block(node.otherwise ?? []);
  const resume = (frame: Frame, holds: boolean, index: number): Pausing<Completion> =>
    holds ? bodies[index](frame) : from(frame, index + 1);
  const from = (frame: Frame, start: number): Pausing<Completion> => {
    for (let index = start; index < tests.length; index++) {
      const holds = tests[index](frame);
      if (holds === PAUSED) return scheduler.pauseWith(resume, frame, index);
      if (holds) return bodies[index](frame);
    }
    return otherwise(frame);
  };
  if (tests.length > 1) return (frame) => from(frame, 0);
  const [body] = bodies;
  return andThen(scheduler, tests[0], (frame, holds) => (holds ? body(frame) : otherwise(frame)));
}
