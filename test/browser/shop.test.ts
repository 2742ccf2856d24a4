import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/command.js';
import { launchChromium } from './chromium.js';

const SHOP = join(ROOT, 'examples', 'shop');

test("the shop's page waits for prices under its strict policy, and shows a mistake in the rules", async () => {
  const { outputFiles } = await build({
    entryPoints: [join(SHOP, 'page.js')],
    bundle: true,
    minify: true,
    loader: { '.eml': 'text' },
    write: false,
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  // Every request is answered here, so nothing listens and nothing leaves the browser.
  await page.route('**/*', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ contentType: 'text/javascript; charset=windows-1252', body: outputFiles[0].text })
      : route.fulfill({ contentType: 'text/html', body: readFileSync(join(SHOP, 'index.html')) }),
  );
  await page.goto('http://localhost/');
  const receipt = () => page.locator('output').textContent();

  await page.getByRole('button').click();
  await expect
    .poll(receipt, { timeout: 20_000 })
    .toBe('10% off three items or more\nAda pays for delivery\nTotal: 12.00');

  await page.locator('[name=rules]').fill('def total(cart, price):\n    return cart.notes');
  await page.getByRole('button').click();
  await expect.poll(receipt, { timeout: 20_000 }).toMatch(/line 2.*AttributeError/s);
  expect(errors).toEqual([]);
});
