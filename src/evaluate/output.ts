import { print } from '../library/core/io.js';
import { callWithKeywords } from '../runtime/calls/call.js';
import { NO_KEYWORDS } from '../runtime/calls/parameters.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import type { Execute } from './nodes.js';
import { buildRead } from './variables.js';

/** `value ^0`, which calls whatever `print` names. */
export function buildOutput(builder: NodeBuilder, node: ast.Output): Execute {
  const { thread } = builder;
  const builtinPrint = thread.library.builtins.get('print');
  const callee = buildRead(builder, node);
  const operand = builder.expression(node.value);
  const endOperand = node.end && builder.expression(node.end);
  const site = builder.site(node);
  return (frame) => {
    const target = callee.read(frame);
    const value = operand.read(frame);
    const end = endOperand?.read(frame);
    thread.site = site;
    if (target !== builtinPrint) {
      callWithKeywords(thread, target, [value], end === undefined ? NO_KEYWORDS : new Map([['end', end]]));
    } else {
      print(thread, [value], end);
    }
    return undefined;
  };
}
