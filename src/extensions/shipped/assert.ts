import type { Extension } from '../extension.js';

/** `assert test` and `assert test, message`. The message is evaluated only if the test fails. */
export const assert: Extension = {
  name: 'assert',
  statements: [
    {
      keyword: 'assert',
      expand(read, build) {
        const test = read.expression();
        const args = read.accept(',') ? [read.expression()] : [];
        return build.if(
          build.unary('not', test),
          build.raise(build.call(build.name('AssertionError'), args)),
        );
      },
    },
  ],
};
