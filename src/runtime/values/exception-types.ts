import { Type } from './type.js';

/** Each class with its direct subclasses. A base comes before the classes that derive from it. */
// prettier-ignore
const SUBCLASSES = {
  BaseException: ['Exception', 'GeneratorExit', 'KeyboardInterrupt', 'SystemExit'],
  Exception: [
    'ArithmeticError', 'AssertionError', 'AttributeError', 'BufferError', 'EOFError', 'ImportError',
    'LookupError', 'MemoryError', 'NameError', 'OSError', 'ReferenceError', 'RuntimeError',
    'StopAsyncIteration', 'StopIteration', 'SyntaxError', 'SystemError', 'TypeError', 'ValueError', 'Warning',
  ],
  ArithmeticError: ['FloatingPointError', 'OverflowError', 'ZeroDivisionError'],
  ImportError: ['ModuleNotFoundError'],
  LookupError: ['IndexError', 'KeyError'],
  NameError: ['UnboundLocalError'],
  OSError: [
    'BlockingIOError', 'ChildProcessError', 'ConnectionError', 'FileExistsError', 'FileNotFoundError',
    'InterruptedError', 'IsADirectoryError', 'NotADirectoryError', 'PermissionError', 'ProcessLookupError',
    'TimeoutError',
  ],
  ConnectionError: ['BrokenPipeError', 'ConnectionAbortedError', 'ConnectionRefusedError', 'ConnectionResetError'],
  RuntimeError: ['NotImplementedError', 'PythonFinalizationError', 'RecursionError'],
  SyntaxError: ['IndentationError'],
  IndentationError: ['TabError'],
  ValueError: ['UnicodeError'],
  UnicodeError: ['UnicodeDecodeError', 'UnicodeEncodeError', 'UnicodeTranslateError'],
  Warning: [
    'BytesWarning', 'DeprecationWarning', 'EncodingWarning', 'FutureWarning', 'ImportWarning',
    'PendingDeprecationWarning', 'ResourceWarning', 'RuntimeWarning', 'SyntaxWarning', 'UnicodeWarning',
    'UserWarning',
  ],
} as const;

export type ExceptionName = 'BaseException' | (typeof SUBCLASSES)[keyof typeof SUBCLASSES][number];

function buildHierarchy(): Record<ExceptionName, Type> {
  const types: Record<string, Type> = { BaseException: new Type('BaseException') };
  for (const [base, names] of Object.entries(SUBCLASSES)) {
    for (const name of names) types[name] = new Type(name, { base: types[base] });
  }
  return types;
}

export const exceptionTypes: Readonly<Record<ExceptionName, Type>> = buildHierarchy();
