import type * as ast from '../syntax/ast.js';
import type { DiagnosticCode } from '../syntax/diagnostic.js';
import { orTurnOn } from '../syntax/dialect.js';
import type { Finding } from '../syntax/problem.js';
import { isKnownDecorator, KNOWN_DECORATORS } from '../syntax/forms.js';
import type { Decoration } from './resolved.js';

type Temporal = NonNullable<Decoration['temporal']>;

/** The parameters of `@temporal_loop`, in order. */
export const TEMPORAL_PARAMETERS: readonly (readonly [string, keyof Temporal])[] = [
  ['max_wait', 'maxWait'],
  ['check_interval', 'checkInterval'],
  ['timeout_action', 'timeoutAction'],
];

/** Works out which of a definition's decorators take effect, and warns of the others. */
export function decorate(
  node: ast.FunctionDefinition | ast.ClassDefinition,
  isMember: boolean,
  problems: Finding[],
): Decoration {
  const report = ({ span }: ast.Decorator, code: DiagnosticCode, message: string, hint?: string): void => {
    problems.push({ span, code, message, hint });
  };
  const { decorators = [] } = node;
  for (const decorator of decorators.filter(({ expression }) => !expression)) {
    const { name } = decorator;
    if (!isKnownDecorator(name)) {
      const hint = orTurnOn('decorators', 'Use @cold, @hot or @temporal_loop');
      report(decorator, 'W_UNKNOWN_DECORATOR', `the unknown decorator '@${name}' is ignored`, hint);
    } else if (isMember || node.kind === 'Class') {
      const place = node.kind === 'Class' ? 'class' : 'method';
      report(decorator, 'W_METHOD_DECORATOR_UNSUPPORTED', `'@${name}' is ignored on a ${place}`);
    }
  }
  if (isMember || node.kind === 'Class' || decorators.length === 0) {
    const wrappers = decorators.flatMap(({ expression }) => expression ?? []);
    return { temperature: 'neutral', cached: false, wrappers };
  }

  const [cold, hot, loop] = KNOWN_DECORATORS.map((name) => decorators.find((each) => each.name === name));
  if (cold && hot) report(hot, 'W_TEMP_CONFLICT', "'@hot' is ignored, as the function is also '@cold'");
  if (cold && node.isAsync)
    report(cold, 'W_COLD_ASYNC', "an 'async def' is not cached, even if it is '@cold'");
  if (loop && !node.isAsync) {
    report(
      loop,
      'W_TEMPORAL_NOT_ASYNC',
      "'@temporal_loop' is ignored on a plain 'def'",
      "Write 'async def'.",
    );
  }
  const temporal = loop && temporalArguments(loop, problems);
  const wrapperOf = (decorator: ast.Decorator): Decoration['wrappers'] => {
    if (decorator === (node.isAsync ? loop : cold)) return [node.isAsync ? 'temporal' : 'cold'];
    return decorator.expression ? [decorator.expression] : [];
  };
  return {
    wrappers: decorators.flatMap(wrapperOf),
    temperature: cold ? 'cold' : hot ? 'hot' : 'neutral',
    cached: cold !== undefined && !node.isAsync,
    ...(temporal && node.isAsync && { temporal }),
  };
}

function temporalArguments({ args = [] }: ast.Decorator, problems: Finding[]): Temporal {
  const given: { -readonly [Key in keyof Temporal]: Temporal[Key] } = {};
  args.forEach(({ name, value }, position) => {
    const { span } = value;
    const parameter = TEMPORAL_PARAMETERS.find(([each], at) => (name ? each === name : at === position));
    if (!name && args[position - 1]?.name) {
      problems.push({ span, code: 'E_PARSE', message: 'a positional argument cannot follow a named one' });
    } else if (!parameter) {
      const message = `'@temporal_loop' ignores ${name ? `the unknown argument '${name}'` : 'this extra argument'}`;
      const hint = 'It takes max_wait, check_interval and timeout_action.';
      problems.push({ span, code: 'W_TEMPORAL_ARG', message, hint });
    } else if (given[parameter[1]]) {
      problems.push({ span, code: 'E_PARSE', message: `the argument '${parameter[0]}' is repeated` });
    } else {
      given[parameter[1]] = value;
    }
  });
  return given;
}
