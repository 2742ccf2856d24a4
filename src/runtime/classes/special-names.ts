/** The names of the special methods behind the operators. */
import { intern } from '../values/intern.js';
import type { BinaryOperator, ComparisonOperator, UnaryOperator } from '../values/value.js';

interface OperatorMethods {
  readonly forward: string;
  readonly reflected: string;
  readonly inPlace: string;
}

function methodsOf(stem: string): OperatorMethods {
  return {
    forward: intern(`__${stem}__`),
    reflected: intern(`__r${stem}__`),
    inPlace: intern(`__i${stem}__`),
  };
}

export const BINARY_METHODS: Readonly<Record<BinaryOperator, OperatorMethods>> = {
  '+': methodsOf('add'),
  '-': methodsOf('sub'),
  '*': methodsOf('mul'),
  '/': methodsOf('truediv'),
  '%': methodsOf('mod'),
  '//': methodsOf('floordiv'),
  '**': methodsOf('pow'),
  '&': methodsOf('and'),
  '|': methodsOf('or'),
  '^': methodsOf('xor'),
  '<<': methodsOf('lshift'),
  '>>': methodsOf('rshift'),
  divmod: methodsOf('divmod'),
};

export const COMPARISON_METHODS: Readonly<Record<ComparisonOperator, string>> = {
  '<': '__lt__',
  '>': '__gt__',
  '<=': '__le__',
  '>=': '__ge__',
  '==': '__eq__',
  '!=': '__ne__',
};

export const UNARY_METHODS: Readonly<Record<UnaryOperator | 'abs', string>> = {
  '-': '__neg__',
  '+': '__pos__',
  '~': '__invert__',
  abs: '__abs__',
};

/** Python would act on these behind the program's back and eml-ts would not, so a class may not have them. */
export const UNSUPPORTED_IN_CLASS: ReadonlySet<string> = new Set([
  '__del__',
  '__class__',
  '__dict__',
  '__qualname__',
  '__getattribute__',
  '__await__',
  '__array__',
  '__array_ufunc__',
  '__array_priority__',
]);
