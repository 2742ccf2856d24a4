/** Has code take its shortcuts from its third run on. */
const QUICK_WARM_UP = { plainRuns: 1, sampledRuns: 1 };

const way = (name, entryPoint, settings) => ({
  name,
  run: async (eml, source, options) => eml[entryPoint](source, { ...options, ...settings }),
});

/**
 * Every way to run a program, all of which must print the same. `way.run(eml, source, options)` promises the result
 * of the run, where `eml` is the package's exports, from its source or its build.
 */
export const WAYS = [
  way('cold', 'run', {}),
  way('hot', 'run', { warmUp: QUICK_WARM_UP }),
  way('without the optimiser', 'run', { warmUp: 'never' }),
];
