import { defineConfig } from 'vitest/config';

const SLOW = 'test/**/*.slow.test.ts';

/** `--mode slow` runs the tests that `npm test` leaves out. */
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'slow' ? [SLOW] : ['test/**/*.test.ts'],
    exclude: mode === 'slow' ? ['test/browser/**'] : ['test/browser/**', SLOW],
    // A guard against hangs only. Speed is measured in bench/.
    testTimeout: 120_000,
  },
}));
