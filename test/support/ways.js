/** Has code take its shortcuts from its third run on. */
const QUICK_WARM_UP = { plainRuns: 1, sampledRuns: 1 };

const way = (name, method, settings) => ({
  name,
  run: async (script, options) => script[method]({ ...options, ...settings }),
});

/** Every way to run a compiled script, all of which must print the same. `run` promises the result. */
export const WAYS = [
  way('cold', 'run', {}),
  way('hot', 'run', { warmUp: QUICK_WARM_UP }),
  way('without the optimiser', 'run', { warmUp: 'never' }),
  way('async, cold', 'runAsync', {}),
  way('async, hot', 'runAsync', { warmUp: QUICK_WARM_UP }),
];
