import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { EXAMPLE, EXAMPLE_RESULTS } from '../embed/support.js';
import { ROOT } from '../support/command.js';
import { launchChromium } from './chromium.js';

const PAGE_SCRIPT = `${EXAMPLE}
const failureOf = (action) => {
  try {
    action();
  } catch (error) {
    return error.limit ?? error.exception?.type ?? error.name;
  }
};
globalThis.report = {
  results,
  evaluating: failureOf(() => new Function('')),
  looping: failureOf(() => run('while True:\\n    pass', { limits: { timeMs: 50, steps: Infinity } })),
  recursing: failureOf(() => run('def f():\\n    f()\\nf()', { limits: { depth: Infinity } })),
};`;

test('the bundled example runs under a policy that forbids eval, and limits hold there', async () => {
  const stdin = { contents: PAGE_SCRIPT, resolveDir: ROOT };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    platform: 'browser',
    minify: true,
    write: false,
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const headers = { 'content-security-policy': "default-src 'none'; script-src 'self'" };
  // Every request is answered here, so nothing listens and nothing leaves the browser.
  await page.route('**/*', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ contentType: 'text/javascript; charset=utf-8', body: outputFiles[0].text })
      : route.fulfill({ contentType: 'text/html', headers, body: '<script src="example.js"></script>' }),
  );
  await page.goto('http://localhost/');
  expect(errors).toEqual([]);
  expect(await page.evaluate('report')).toEqual({
    results: EXAMPLE_RESULTS,
    evaluating: 'EvalError',
    looping: 'timeMs',
    recursing: 'RecursionError',
  });
});
