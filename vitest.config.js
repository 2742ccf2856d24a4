import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // A guard against hangs only. Speed is measured in bench/.
    testTimeout: 120_000,
  },
});
