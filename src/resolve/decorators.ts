import type * as ast from '../syntax/ast.js';
import type { DiagnosticCode } from '../syntax/diagnostic.js';
import type { Problem } from '../syntax/problem.js';
import type { Decoration } from './resolved.js';

type Temporal = NonNullable<Decoration['temporal']>;

/** The parameters of `@temporal_loop`, in order. */
export const TEMPORAL_PARAMETERS: readonly (readonly [string, keyof Temporal])[] = [
  ['max_wait', 'maxWait'],
  ['check_interval', 'checkInterval'],
  ['timeout_action', 'timeoutAction'],
];

const KNOWN = ['cold', 'hot', 'temporal_loop'];
const PLAIN: Decoration = { temperature: 'neutral', cached: false };

export function isKnownDecorator(name: string): boolean {
  return KNOWN.includes(name);
}

/** Works out which of a function's decorators take effect, and warns of the others. */
export function decorate(node: ast.FunctionDefinition, isMethod: boolean, problems: Problem[]): Decoration {
  const report = ({ span }: ast.Decorator, code: DiagnosticCode, message: string, hint?: string): void => {
    problems.push({ span, code, message, hint });
  };
  for (const decorator of node.decorators) {
    const { name } = decorator;
    if (!isKnownDecorator(name)) {
      const hint = 'The decorators are @cold, @hot and @temporal_loop.';
      report(decorator, 'W_UNKNOWN_DECORATOR', `the unknown decorator '@${name}' is ignored`, hint);
    } else if (isMethod) {
      report(decorator, 'W_METHOD_DECORATOR_UNSUPPORTED', `'@${name}' is ignored on a method`);
    }
  }
  if (isMethod || node.decorators.length === 0) return PLAIN;

  const [cold, hot, loop] = KNOWN.map((name) => node.decorators.find((decorator) => decorator.name === name));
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
  return {
    temperature: cold ? 'cold' : hot ? 'hot' : 'neutral',
    cached: cold !== undefined && !node.isAsync,
    ...(temporal && node.isAsync && { temporal }),
  };
}

function temporalArguments({ args = [] }: ast.Decorator, problems: Problem[]): Temporal {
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
