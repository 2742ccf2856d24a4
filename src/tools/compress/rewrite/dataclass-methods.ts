/** The methods that `@dataclass` gives a class, as Python text. */

export interface DataField {
  readonly name: string;
  readonly hasDefault: boolean;
  /** The builtin that makes a new default for each instance. */
  readonly factory?: string;
}

/** The methods count on these. */
export const METHOD_BUILTINS = ['NotImplemented', 'list', 'dict', 'set'];

export const ORDERINGS = { __lt__: '<', __le__: '<=', __gt__: '>', __ge__: '>=' };

/** Those that the class does not define itself. */
export function dataclassMethods(
  fields: readonly DataField[],
  own: ReadonlySet<string>,
  isOrdered: boolean,
): string {
  const names = fields.map(({ name }) => name);
  const values = (owner: string): string => `(${names.map((name) => `${owner}.${name},`).join(' ')})`;
  const equal = names.map((name) => `self.${name} == other.${name}`).join(' and ') || 'True';
  const orderings = Object.entries(isOrdered ? ORDERINGS : {});
  const methods = {
    __init__: initializer(fields, own.has('__post_init__')),
    __repr__: representation(names),
    __eq__: comparison(`self is other or ${equal}`),
    ...Object.fromEntries(
      orderings.map(([name, sign]) => [name, comparison(`${values('self')} ${sign} ${values('other')}`)]),
    ),
  };
  const missing = Object.entries(methods).filter(([name]) => !own.has(name));
  return missing.map(([name, lines]) => `def ${name}${lines.join('\n ')}\n`).join('');
}

/** A default is the class's attribute of that name. `NotImplemented` stands for one that has yet to be made. */
function initializer(fields: readonly DataField[], callsHook: boolean): string[] {
  const parameters = fields.map(({ name, hasDefault, factory }) =>
    hasDefault ? `${name}=${factory ? 'NotImplemented' : name}` : name,
  );
  const lines = fields.map(
    ({ name, factory }) =>
      `self.${name} = ${factory ? `${factory}() if ${name} is NotImplemented else ` : ''}${name}`,
  );
  if (callsHook) lines.push('self.__post_init__()');
  return [`(${['self', ...parameters].join(', ')}):`, ...(lines.length > 0 ? lines : ['pass'])];
}

/** An instance that holds itself shows as `...` there. */
function representation(names: readonly string[]): string[] {
  return [
    '(self, being_shown=[]):',
    'if [each for each in being_shown if each is self]: return "..."',
    'being_shown.append(self)',
    `try: return f"{self.__class__.__qualname__}(${names.map((name) => `${name}={self.${name}!r}`).join(', ')})"`,
    'finally: being_shown.pop()',
  ];
}

function comparison(result: string): string[] {
  return [
    '(self, other):',
    'if other.__class__ is not self.__class__: return NotImplemented',
    `return ${result}`,
  ];
}
