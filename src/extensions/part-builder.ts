import type * as ast from '../syntax/ast.js';
import { PARAMETER_KINDS, parameterList, type ParameterList } from '../syntax/python/parameters.js';
import type { Span } from '../syntax/source.js';
import type { Argument, Clause, Parameter, NameOrText } from './builder.js';
import { checkedName, isNode, listOf, oneOf, type NodeIntake } from './node-intake.js';

/** The span for a node that is made of these parts. */
export type SpanMaker = (...parts: readonly ast.AnyNode[]) => Span;

type Unplaced<Node> = Node extends ast.AnyNode ? Omit<Node, 'span'> : never;

/** Makes what several of the builder's methods share. */
export class PartBuilder {
  constructor(
    readonly place: SpanMaker,
    readonly take: NodeIntake,
  ) {}

  /** Gives a node its span, by the parts that are outside its blocks. */
  readonly node = <const Fields extends Unplaced<ast.AnyNode>>(fields: Fields): Fields & { span: Span } => {
    const parts = Object.entries(fields)
      .flatMap(([key, value]: [string, unknown]) =>
        /body|otherwise|finalizer|handlers/.test(key) ? [] : value,
      )
      .filter(isNode);
    return Object.assign({ kind: fields.kind, span: this.place(...parts) }, fields);
  };

  variable(given: NameOrText): ast.Name {
    return typeof given === 'string'
      ? this.node({ kind: 'Name', name: checkedName(given) })
      : this.take.name(given);
  }

  arguments(given: readonly Argument[]): Argument[] {
    return listOf(given, 'arguments').map(({ name, value }) => ({
      name: name === undefined ? name : checkedName(name),
      value: this.take.expression(value),
    }));
  }

  keywords(given: readonly Argument[] = []): Pick<ast.Call, 'keywords'> {
    const keywords = this.arguments(given).map((argument) => this.node({ kind: 'Keyword', ...argument }));
    return keywords.length > 0 ? { keywords } : {};
  }

  parameters(given: readonly Parameter[]): ParameterList {
    const parameters = listOf(given, 'parameters').map((each) => {
      const {
        name,
        kind = 'positional',
        default: value,
      } = typeof each === 'string' || 'span' in each ? { name: each } : each;
      return {
        name: this.variable(name),
        kind: oneOf(kind, PARAMETER_KINDS, 'a kind of parameter'),
        default: this.take.optional(value),
      };
    });
    for (const stars of ['*', '**']) {
      const starred = parameters.filter(({ kind }) => kind === stars);
      if (starred.length > 1 || starred[0]?.default)
        throw new TypeError(`expected one '${stars}' parameter, with no default`);
    }
    return parameterList(parameters);
  }

  clauses(given: readonly Clause[]): ast.Clause[] {
    const { take } = this;
    return listOf(given, 'clauses', 1).map(({ target, iterable, conditions = [] }) =>
      this.node({
        kind: 'Clause',
        target: take.target(target),
        iterable: take.expression(iterable),
        conditions: take.expressions(conditions),
      }),
    );
  }
}
