import { defineConfig } from 'vitest/config';

const SLOW = 'test/**/*.slow.test.ts';

/** `--mode slow` runs the tests that `npm test` leaves out. */
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'slow' ? [SLOW] : ['test/**/*.test.ts'],
    exclude: mode === 'slow' ? ['test/browser/**'] : ['test/browser/**', SLOW],
    // Loading the source anew for each file would cost more than most files' tests, and lose the compiled code.
    isolate: false,
    // The default leaves one core free, which of two is half.
    maxWorkers: '100%',
    // Transforming the source takes seconds, so the results are kept, by their content.
    experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/vitest' },
    // Node loads the built package itself, so that it runs at full speed.
    server: { deps: { external: [/\/dist\/[^/]+\.js$/] } },
    // A guard against hangs only. Speed is measured in bench/.
    testTimeout: 120_000,
  },
}));
