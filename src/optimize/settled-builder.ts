import type { AttributeAccess, ItemAccess, NodeBuilder, ScopeContext, Update } from '../evaluate/builder.js';
import { buildTruth } from '../evaluate/conditions.js';
import { constantOf } from '../evaluate/constants.js';
import {
  Computed,
  type Evaluate,
  type Execute,
  type Node,
  type Operand,
  type Test,
} from '../evaluate/nodes.js';
import type { Value } from '../runtime/values/value.js';
import { ungrouped } from '../syntax/ast.js';
import type * as ast from '../syntax/ast.js';
import { AttributeSite } from './attribute-site.js';
import type { Samples, Warming } from './hot-spot.js';
import { partition } from './partition.js';
import type { SampledBuilder } from './sampled-builder.js';
import { buildHotAttribute } from './shortcuts/attributes.js';
import { buildHotCall } from './shortcuts/calls.js';
import {
  buildHotChain,
  buildHotComparison,
  buildHotIdentity,
  buildHotMembership,
  buildHotTruth,
} from './shortcuts/comparisons.js';
import { buildModularProduct } from './shortcuts/modular-product.js';
import { buildHotArithmetic, buildHotAugment, buildHotUpdate } from './shortcuts/operators.js';
import { buildHotRange } from './shortcuts/ranges.js';
import { buildHotIndex, buildHotSlice, hotItemAccess } from './shortcuts/subscripts.js';
import { buildBranchTree, buildTestTree, statementTree } from './trees.js';
import { WarmingBuilder } from './warming-builder.js';

/** Builds the last stage of a hot spot: a shortcut wherever the samples suggest one, and else the plain node. */
export class SettledBuilder extends WarmingBuilder implements SampledBuilder {
  constructor(
    context: ScopeContext,
    warming: Warming,
    private readonly samples: Samples,
  ) {
    super(context, warming);
  }

  sampleOf(key: object): Value | undefined {
    return this.samples.get(key);
  }

  protected override operand(node: ast.Expression): Operand {
    if (!this.samples.has(node)) return new Computed(this.deferred((later) => later.compute(node).evaluate));
    const shortcut = constantOf(this.thread, node) === undefined && this.shortcutFor(ungrouped(node));
    return shortcut ? new Computed(shortcut) : super.operand(node);
  }

  private shortcutFor(node: ast.Expression): Evaluate | undefined {
    switch (node.kind) {
      case 'Arithmetic':
      case 'Power':
        return buildModularProduct(this, node) ?? buildHotArithmetic(this, node);
      case 'Comparison':
        return buildHotComparison(this, node, (value) => value);
      case 'Membership':
      case 'Identity':
        return this.test(node);
      case 'Attribute':
        return buildHotAttribute(this, node);
      case 'Call':
        return buildHotCall(this, node);
      case 'Range':
        return buildHotRange(this, node);
      case 'Index':
        return buildHotIndex(this, node);
      case 'Slice':
        return node.step ? undefined : buildHotSlice(this, node);
      default:
        return undefined;
    }
  }

  override condition(node: ast.Expression): Test {
    return this.samples.has(node) ? super.condition(node) : this.deferred((later) => later.condition(node));
  }

  protected override test(expression: ast.Expression): Test {
    const node = ungrouped(expression);
    if (node.kind === 'Comparison') return buildHotComparison(this, node, buildTruth(this, node));
    if (node.kind === 'Membership') return buildHotMembership(this, node);
    if (node.kind === 'Identity') return buildHotIdentity(this, node) ?? super.test(node);
    if (node.kind === 'ComparisonChain') return buildHotChain(this, node) ?? super.test(node);
    if (node.kind === 'Logical') return buildTestTree(this, node);
    return buildHotTruth(this, node) ?? super.test(node);
  }

  override statement(node: ast.Statement): Execute {
    if (node.kind === 'If') return buildBranchTree(this, node) ?? super.statement(node);
    const augments = node.kind === 'Augment' || (node.kind === 'Overlay' && !this.resolved.assigns(node));
    return (augments && buildHotAugment(this, node)) || super.statement(node);
  }

  override block(statements: ast.Block): Execute {
    if (statements.length > 0 && !this.samples.has(statements))
      return this.deferred((later) => later.block(statements));
    const parts = partition(statements);
    if (parts.length <= 1) return super.block(statements);
    return statementTree(parts.map((part) => this.deferred((later) => later.block(part))));
  }

  protected override inOrder(statements: readonly Execute[]): Execute {
    return statementTree(statements);
  }

  override attribute(node: ast.Attribute): AttributeAccess {
    return new AttributeSite(this, node);
  }

  override item(node: ast.Index | ast.Slice): ItemAccess {
    const general = super.item(node);
    return hotItemAccess(this, node, general) ?? general;
  }

  override update(node: ast.Augment | ast.Overlay): Update {
    return buildHotUpdate(this, node);
  }

  /** For code that has no samples. It warms up by itself, if it ever runs often. */
  private deferred<Result>(build: (later: NodeBuilder) => Node<Result>): Node<Result> {
    const spot = this.body(build);
    return (frame) => spot.next()(frame);
  }
}
