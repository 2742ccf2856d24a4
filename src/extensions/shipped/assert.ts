import type { Builder, Extension, Reader, Statement } from '../extension.js';

function expand(read: Reader, build: Builder): Statement {
  const test = read.expression();
  const args = read.accept(',') ? [read.expression()] : [];
  return build.if(build.unary('not', test), build.raise(build.call(build.builtin('AssertionError'), args)));
}

/** `assert test` and `assert test, message`. The message is evaluated only if the test fails. */
export const assert: Extension = { name: 'assert', statements: [{ keyword: 'assert', expand }] };
