import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { clientFor, debugging } from '../support/debugging.js';

describe('dap', () => {
  test('steps in, over and out, across modules, and ends when the editor disconnects', async () => {
    const client = clientFor({
      'main.eml': [
        'import shop',
        'for n in [1:2]:',
        '    shop.price(n) + shop.price(0) => total',
        'total ^0',
      ],
      'shop.eml': ['3 => rate', 'def price(count):', '    count * rate => cost', '    return cost'],
    });
    await client.start({ stopOnEntry: true });
    expect(await client.halt()).toBe('entry <module>:1');
    expect(await client.halt('stepIn')).toBe('step shop.eml <module>:1 < <module>:1');
    expect(await client.halt('stepOut')).toBe('step <module>:1');
    expect(await client.halt('next')).toBe('step <module>:2');
    expect(await client.halt('next')).toBe('step <module>:3');
    expect(await client.halt('stepIn')).toBe('step shop.eml price:3 < <module>:3');
    expect(await client.halt('next')).toBe('step shop.eml price:4 < <module>:3');
    expect(await client.locals()).toEqual({ count: '1', cost: '3' });
    expect(await client.evaluate('cost + rate')).toBe('6');
    expect(await client.evaluate('n', 1)).toBe('1');
    await expect(client.evaluate('rate', 1)).rejects.toThrow("NameError: name 'rate' is not defined");
    expect(await client.halt('next')).toBe('step <module>:3');
    expect(await client.halt('next')).toBe('step <module>:2');
    expect(await client.halt('continue')).toBe('exit 0');
    expect(client.output.stdout).toBe('6\n');
    const [[status]] = await Promise.all([once(client.process, 'exit'), client.request('disconnect')]);
    expect(status).toBe(0);
  });

  test('stops at an uncaught exception with its frames, even after a finally has made calls', async () => {
    const client = await debugging([
      'def tidy(other):',
      '    pass',
      'def divide(a, b):',
      '    return a / b',
      'try:',
      '    [divide(6, k) for k in [2, 0]]',
      'finally:',
      '    tidy("x")',
    ]);
    expect(await client.halt()).toBe('exception divide:4 < <module>:6');
    expect(await client.locals()).toEqual({ a: '6', b: '0' });
    expect(await client.evaluate('divide(a, 2)')).toBe('3.0');
    expect(await client.locals(1)).toMatchObject({ k: '0' });
    expect(await client.request('exceptionInfo')).toMatchObject({
      exceptionId: 'ZeroDivisionError',
      description: 'division by zero',
    });
    expect(await client.halt('continue')).toBe('exit 1');
    expect(client.output.stderr).toMatch(/^Traceback[^]*ZeroDivisionError: division by zero\n$/);
  });
});
