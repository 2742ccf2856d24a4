/** The methods of `IntEnum`, whose members are ints too. Each hands what an int does to the member's value. */
import type { Instance } from '../../runtime/classes/instance.js';
import { BINARY_METHODS, COMPARISON_METHODS, UNARY_METHODS } from '../../runtime/classes/special-names.js';
import { compare } from '../../runtime/operations/compare.js';
import { binary } from '../../runtime/operations/operators.js';
import type { Thread } from '../../runtime/thread.js';
import { notImplemented } from '../../runtime/values/not-implemented.js';
import { typeName } from '../../runtime/values/type.js';
import type { BinaryOperator, ComparisonOperator, Value } from '../../runtime/values/value.js';
import { callBuiltin, callMethod } from '../general.js';
import type { Methods } from '../library-function.js';
import { isIntMember, valueOf } from './enum-class.js';

type Method = Methods[string];

const CONVERSIONS = ['index', 'int', 'float', 'bool', 'hash', 'trunc', 'floor', 'ceil'].map(
  (stem) => `__${stem}__`,
);

/** These take any int in an operation, but would not know a member for one. */
const NUMBERS = /^(int|bool|float|Fraction)$/;

function operation(run: (thread: Thread, self: Value, other: Value) => Value): Method {
  const body = (thread: Thread, [self, other]: [Instance, Value]): Value => {
    const operand = isIntMember(other) ? valueOf(thread, other) : other;
    return NUMBERS.test(typeName(operand)) ? run(thread, valueOf(thread, self), operand) : notImplemented;
  };
  return ['self, other', body];
}

function roundMember(thread: Thread, [self, digits = null]: [Instance, Value?]): Value {
  return callBuiltin(thread, 'round', [valueOf(thread, self), digits]);
}

/** An empty format gives what the class's own `__str__` does. */
function formatMember(thread: Thread, [self, spec]: [Instance, Value]): Value {
  return spec === ''
    ? callBuiltin(thread, 'str', [self])
    : callBuiltin(thread, 'format', [valueOf(thread, self), spec]);
}

export function intMethods(): Methods {
  const methods: Record<string, Method> = {
    __str__: ['self', (thread, [self]: [Instance]) => callBuiltin(thread, 'str', [valueOf(thread, self)])],
    __format__: ['self, format_spec', formatMember],
    __round__: ['self, ndigits=', roundMember],
  };
  for (const name of [...CONVERSIONS, ...Object.values(UNARY_METHODS)])
    methods[name] = ['self', (thread, [self]: [Instance]) => callMethod(thread, valueOf(thread, self), name)];
  for (const [sign, { forward, reflected }] of Object.entries(BINARY_METHODS)) {
    methods[forward] = operation((thread, self, other) =>
      binary(thread, sign as BinaryOperator, self, other),
    );
    methods[reflected] = operation((thread, self, other) =>
      binary(thread, sign as BinaryOperator, other, self),
    );
  }
  for (const [sign, name] of Object.entries(COMPARISON_METHODS))
    methods[name] = operation((thread, self, other) =>
      compare(thread, sign as ComparisonOperator, self, other),
    );
  return methods;
}
