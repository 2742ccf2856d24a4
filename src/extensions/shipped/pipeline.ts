import type { Extension } from '../extension.js';

/** `x |> f` is `f(x)`, so `f` is evaluated first. It binds more loosely than the conditional. */
export const pipeline: Extension = {
  name: 'pipeline',
  infix: [{ operator: '|>', precedence: 5, expand: (value, callee, build) => build.call(callee, [value]) }],
};
