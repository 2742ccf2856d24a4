import { functions } from '../../runtime/calls/builtin.js';
import { call, callWithKeywords } from '../../runtime/calls/call.js';
import { inPython } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { typeError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { optionalAttribute } from '../../runtime/operations/attributes.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { forEach } from '../../runtime/operations/iterate.js';
import type { Thread } from '../../runtime/thread.js';
import { ByteString } from '../../runtime/values/byte-string.js';
import { List } from '../../runtime/values/list.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { typeOf } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { join } from '../../library/text/join.js';
import { callMethod } from '../general.js';
import type { LibraryModule } from '../library-module.js';
import { isBlank } from './lines.js';
import { fill, wrap, wrapperTable } from './wrapper.js';

function wrapperWith(thread: Thread, options: Iterable<readonly [string, Value]>): Value {
  return callWithKeywords(thread, wrapperTable.type, [], new Map(options));
}

function usingWrapper(method: (this: Thread, self: Value, text: Value) => Value) {
  function run(this: Thread, text: Value, width: Value = 70, options: Keywords): Value {
    return method.call(this, wrapperWith(this, [['width', width], ...options]), text);
  }
  return inPython(run, 'text, width=, **kwargs');
}

function shorten(this: Thread, text: Value, width: Value, options: Keywords): Str {
  if (options.has('max_lines'))
    throw typeError("textwrap.TextWrapper() got multiple values for keyword argument 'max_lines'");
  const wrapper = wrapperWith(this, [['width', width], ['max_lines', 1], ...options]);
  return fill.call(
    this,
    wrapper,
    join.call(this, ' ', callMethod(this, callMethod(this, text, 'strip'), 'split')),
  );
}

/** The margin is of spaces and tabs. A line of any white space alone becomes empty. */
function dedent(this: Thread, text: Value): Str {
  const splits = !(text instanceof ByteString) && optionalAttribute(this, text, 'split') !== undefined;
  if (!isStr(text) && splits) throw unsupported("dedenting what is not a str, but has a 'split'");
  if (!isStr(text)) throw typeError(`expected str object, not '${typeOf(text).qualifiedName}'`);
  this.reserve(text.length);
  const lines = textOf(text)
    .split('\n')
    .map((line) => (isBlank(line) ? '' : line));
  const first = lines.find((line) => line !== '') ?? '';
  let margin = first.search(/[^ \t]|$/);
  for (const line of lines) {
    for (let column = 0; line !== '' && column < margin; column++)
      if (line[column] !== first[column]) margin = column;
  }
  return makeStr(lines.map((line) => line.slice(margin)).join('\n'));
}

function indent(this: Thread, text: Value, prefix: Value, predicate: Value = null): Str {
  const pieces: Value[] = [];
  forEach(this, callMethod(this, text, 'splitlines', true), (line) => {
    const isChosen =
      predicate === null
        ? callMethod(this, line, 'isspace') === false
        : isTruthy(this, call(this, predicate, [line]));
    if (isChosen) pieces.push(prefix);
    pieces.push(line);
  });
  return join.call(this, '', new List(pieces));
}

const setUp: ModuleFactory = () => ({
  ...functions({
    dedent: inPython(dedent, 'text'),
    fill: usingWrapper(fill),
    indent: inPython(indent, 'text, prefix, predicate='),
    shorten: inPython(shorten, 'text, width, **kwargs'),
    wrap: usingWrapper(wrap),
  }),
  TextWrapper: wrapperTable.type,
});

export const textwrapModule: LibraryModule = { setUp, tables: [wrapperTable] };
