/** `TextWrapper`. Its options are plain attributes, which a program may change between uses. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { Float } from '../../runtime/numbers/float.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { holds } from '../../runtime/operations/compare.js';
import { isTruthy, lengthOf, toFloat } from '../../runtime/operations/convert.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { List } from '../../runtime/values/list.js';
import { replaceCharacters } from '../../runtime/values/replace.js';
import { countCodePoints, isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import { Type, typeName } from '../../runtime/values/type.js';
import { AttributeHolder, type Value } from '../../runtime/values/value.js';
import { join } from '../../library/text/join.js';
import { callMethod } from '../general.js';
import { chunksOf, spaceSentences } from './chunks.js';
import { LineFiller, withoutLeadingSpace, type Layout } from './lines.js';

const wrapperType = new Type('TextWrapper', { moduleName: 'textwrap' });

/** In the order of the constructor's parameters. */
const DEFAULTS = {
  width: 70,
  initial_indent: '',
  subsequent_indent: '',
  expand_tabs: true,
  replace_whitespace: true,
  fix_sentence_endings: false,
  break_long_words: true,
  drop_whitespace: true,
  break_on_hyphens: true,
  tabsize: 8,
  max_lines: null,
  placeholder: ' [...]',
};

type Read = (option: keyof typeof DEFAULTS) => Value;

export class TextWrapper extends AttributeHolder {
  constructor(given: readonly (Value | undefined)[]) {
    super();
    this.attributes = new Map(
      Object.entries(DEFAULTS).map(([name, usual], index) => [
        name,
        given[index] === undefined ? usual : given[index],
      ]),
    );
  }

  get type(): Type {
    return wrapperType;
  }

  /** Python's own wrapper would use a replaced method or pattern. */
  override changeAttribute(thread: Thread, name: string, value: Value | undefined): true | undefined {
    if (thread.library.python.hasAttribute(wrapperType, name) && !Object.hasOwn(DEFAULTS, name))
      throw unsupported(`changing '${name}' of a TextWrapper`);
    return super.changeAttribute(thread, name, value);
  }
}

function textFrom(value: Value): string {
  if (!isStr(value)) throw unsupported(`wrapping text with a '${typeName(value)}'`);
  return textOf(value);
}

function layoutOf(thread: Thread, read: Read): Layout {
  const [width, maxLines] = [read('width'), read('max_lines')];
  if (holds(thread, '<=', width, 0)) throw valueError(`invalid width ${repr(thread, width)} (must be > 0)`);
  const textOption = (value: Value): string => (lengthOf(thread, value) === 0 ? '' : textFrom(value));
  const isCapped = maxLines !== null;
  const firstIsLast = isCapped && !holds(thread, '>', maxLines, 1);
  const layout: Layout = {
    width: toFloat(thread, width),
    isWidthFloat: width instanceof Float,
    indents: [textOption(read('initial_indent')), textOption(read('subsequent_indent'))],
    breaksLongWords: isTruthy(thread, read('break_long_words')),
    breaksOnHyphens: isTruthy(thread, read('break_on_hyphens')),
    dropsSpace: isTruthy(thread, read('drop_whitespace')),
    maxLines: isCapped ? toFloat(thread, maxLines) : Infinity,
    placeholder: isCapped ? textFrom(callMethod(thread, read('placeholder'), 'lstrip', '')) : '',
  };
  const leastLastLine = layout.indents[firstIsLast ? 0 : 1] + withoutLeadingSpace(layout.placeholder);
  if (isCapped && countCodePoints(leastLastLine) > layout.width)
    throw valueError('placeholder too large for max width');
  return layout;
}

export function wrap(this: Thread, self: Value, source: Value): List {
  const read: Read = (option) => getAttribute(this, self, option);
  const isOn = (option: keyof typeof DEFAULTS): boolean => isTruthy(this, read(option));
  const expanded = isOn('expand_tabs') ? callMethod(this, source, 'expandtabs', read('tabsize')) : source;
  if (!isStr(expanded)) {
    if (isOn('replace_whitespace')) getAttribute(this, expanded, 'translate');
    throw typeError(`expected string or bytes-like object, got '${typeName(expanded)}'`);
  }
  let text = textOf(expanded);
  if (isOn('replace_whitespace')) text = replaceCharacters(this, text, /[\t-\r]/g, () => ' ');
  this.reserve(text.length);
  // Here Python asks for `True` itself.
  const chunks = chunksOf(text, read('break_on_hyphens') === true);
  const filler = new LineFiller(
    this,
    layoutOf(this, read),
    isOn('fix_sentence_endings') ? spaceSentences(chunks) : chunks,
  );
  return new List(filler.fill().map(makeStr));
}

export function fill(this: Thread, self: Value, text: Value): Str {
  return join.call(this, '\n', wrap.call(this, self, text));
}

const OPTIONS = Object.keys(DEFAULTS).join('=, ').replace('max_lines', '*, max_lines');

export const wrapperTable = typeTable<TextWrapper>(wrapperType, {
  construct: inPython((...given: Value[]) => new TextWrapper(given), `cls, ${OPTIONS}=`, {
    name: 'TextWrapper.__init__',
  }),
  methods: { fill: inPython(fill, 'self, text'), wrap: inPython(wrap, 'self, text') },
});
