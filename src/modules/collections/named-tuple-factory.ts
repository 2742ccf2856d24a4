/** `namedtuple` itself, which reads and checks the names. */
import { typeError, valueError } from '../../runtime/errors.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { quote, str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { isStr, makeStr } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import { callMethod } from '../general.js';
import { namedTupleClass } from './named-tuple-class.js';

const KEYWORD =
  /^(False|None|True|and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)$/;

function flawOf(thread: Thread, name: string): string | undefined {
  if (!callMethod(thread, makeStr(name), 'isidentifier'))
    return 'Type names and field names must be valid identifiers';
  return KEYWORD.test(name) ? 'Type names and field names cannot be a keyword' : undefined;
}

/** It is to be asked of each field in turn, as it remembers them. */
function fieldChecker(): (name: string) => string | undefined {
  const seen = new Set<string>();
  return (name) => {
    if (name.startsWith('_')) return 'Field names cannot start with an underscore';
    return seen.size === seen.add(name).size ? 'Encountered duplicate field name' : undefined;
  };
}

function checkEach(names: readonly string[], flaw: (name: string) => string | undefined): void {
  for (const name of names) {
    const complaint = flaw(name);
    if (complaint) throw valueError(`${complaint}: ${quote(name)}`);
  }
}

export function namedtuple(
  this: Thread,
  typeName: Value,
  fieldNames: Value,
  rename: Value = false,
  defaults: Value = null,
  module: Value = null,
): Value {
  const listed = isStr(fieldNames)
    ? callMethod(this, callMethod(this, fieldNames, 'replace', ',', ' '), 'split')
    : fieldNames;
  const asWritten = toArray(this, listed).map((field) => str(this, field));
  const name = str(this, typeName);
  const renames = isTruthy(this, rename);
  const fieldFlaw = fieldChecker();
  const fields = asWritten.map((field, index) =>
    renames && (flawOf(this, field) ?? fieldFlaw(field)) ? `_${index}` : field,
  );
  checkEach([name, ...fields], (each) => flawOf(this, each));
  if (!renames) checkEach(fields, fieldFlaw);
  const values = defaults === null ? [] : toArray(this, defaults);
  if (values.length > fields.length) throw typeError('Got more default values than field names');
  return namedTupleClass(
    this,
    module === null ? (this.site?.moduleName ?? '__main__') : str(this, module),
    name,
    fields,
    values,
  );
}
