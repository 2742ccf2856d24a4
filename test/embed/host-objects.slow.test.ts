import { describe, expect, test } from 'vitest';
import { check, compile, EmlHandle, freeze, hostObject, Interpreter, run, runAsync } from 'eml-ts';
import { spawn } from 'eml-ts/node';
import { failureOf, lines } from './support.js';

class Cart {
  #items = ['tea'];
  owner = 'Ada';
  note = '';
  secret = 'hidden';
  get size() {
    return this.#items.length;
  }
  add(item) {
    this.#items.push(item);
    return this;
  }
  async total() {
    return 3 * this.size;
  }
}

const shown = (cart) => hostObject(cart, { members: ['owner', 'size', 'add', 'total'], writable: ['note'] });
const attempts = (...statements) =>
  lines(...statements.map((each) => `try:\n    ${each}\nexcept Exception as e:\n    type(e).__name__ ^0`));
const DAYS = {
  toScript: (value) => (value instanceof Date ? { day: value.toISOString().slice(0, 10) } : undefined),
  toHost: (value) => (typeof value?.day === 'string' ? new Date(value.day) : undefined),
};
const COUNTER = lines(
  'class Counter:',
  '    def __init__(self):',
  '        0 => self.n',
  '    def add(self, k):',
  '        self.n + price(k) => self.n',
  '        return self.n',
  'Counter() => counter',
);

describe.each(Object.entries({ run, runAsync, spawn }))('under %s', (_, way) => {
  const start = (source, options) => way(source, { extensions: ['python'], ...options });

  test('a host object shows its members, live, and nothing else', async () => {
    const cart = new Cart();
    const source = lines(
      'cart.add("jam").add("ham") is cart ^0',
      'f"{cart.owner} {cart.size} {type(cart).__name__}" ^0',
      '"fragile" => cart.note',
      attempts('cart.secret', 'cart.constructor', 'cart.__proto__', 'cart.add.constructor'),
      attempts('cart.add("").secret', '"Bo" => cart.owner', '1 => cart.other', 'del cart.note'),
    );
    const result = await start(source, { globals: { cart: shown(cart) } });
    expect(result.output).toBe(`True\nAda 3 Cart\n${'AttributeError\n'.repeat(8)}`);
    expect([cart.note, cart.owner]).toEqual(['fragile', 'Ada']);
    expect(await result.get('cart')).toBe(cart);
  });

  test('a plain object that returns itself is not then copied whole', async () => {
    const thing = { secret: 1, self: () => thing };
    const globals = { thing: hostObject(thing, { members: ['self'] }) };
    expect((await start('thing.self() is thing ^0', { globals })).output).toBe('True\n');
  });

  test('convert maps a class in each direction', async () => {
    const given = [];
    const globals = { days: [new Date(0)], keep: (value) => void given.push(value) };
    const result = await start('days ^0\nkeep({"on": [{"day": "2000-01-02"}]})', { globals, convert: DAYS });
    expect(result.output).toBe("[{'day': '1970-01-01'}]\n");
    expect(given).toEqual([{ on: [new Date('2000-01-02')] }]);
    expect(await result.get('days')).toEqual([new Date(0)]);
  });

  test.each(['toScript', 'toHost'])(
    'an async %s is refused, and its promise is not dropped',
    async (name) => {
      const convert = { ...DAYS, [name]: () => Promise.reject(new Error('late')) };
      const error = await failureOf(async () =>
        (await start('', { globals: { d: new Date(0) }, convert })).get('d'),
      );
      expect(error.message).toContain(`convert.${name} cannot be async`);
    },
  );

  test('frozen data can be read, and nothing changes it', async () => {
    const data = { rows: [{ n: 1 }], tags: new Set(['a']) };
    const table = freeze(data);
    data.rows.length = 0;
    const changes = [
      '1 => t["x"]',
      'del t["rows"]',
      't.update(x=1)',
      't.clear()',
      't.popitem()',
      't.pop("rows")',
    ];
    changes.push('t.setdefault("x")', 'dict.update(t, {"x": 1})', '2 => t["rows"][0]["n"]');
    const source = lines(attempts(...changes), 't.copy() => own', '1 => own["x"]', 't ^0');
    expect((await start(source, { globals: { t: table } })).output).toBe(
      `${'TypeError\n'.repeat(changes.length)}{'rows': ({'n': 1},), 'tags': frozenset({'a'})}\n`,
    );
    const again = await failureOf(() => start('dict.__init__(t, x=1)', { globals: { t: table } }));
    expect(again.kind).toBe('unsupported');
  });

  test('a module may be made of host values', async () => {
    const shop = { rate: 2, double: (n) => 2 * n };
    const source = 'import shop\nfrom shop import double\ndouble(shop.rate) ^0';
    for (const modules of [{ shop }, (name) => ({ shop })[name]])
      expect((await start(source, { modules })).output).toBe('4\n');
  });

  test("a handle reads an instance's attributes and calls its methods", async () => {
    const counter = await (await start(COUNTER, { globals: { price: (k) => k } })).get('counter');
    expect(counter).toBeInstanceOf(EmlHandle);
    await counter.set('n', 10);
    expect([await counter.call('add', 2), await counter.callAsync('add', 1)]).toEqual([12, 13]);
    expect(await counter.get('n')).toBe(13);
    expect((await failureOf(() => counter.get('absent'))).exception.type).toBe('AttributeError');
  });

  test('what a host function threw is the cause', async () => {
    const thrown = new Error('no stock');
    const f = () => {
      throw thrown;
    };
    const source = 'try:\n    f()\nexcept Exception as e:\n    raise ValueError("x") from e';
    for (const each of ['f()', source])
      expect((await failureOf(() => start(each, { globals: { f } }))).cause).toBe(thrown);
  });

  test('call runs an async def to its result', async () => {
    expect(await (await start('async def f(n):\n    return n + 1')).call('f', 1)).toBe(2);
  });

  test('a Map may hold the globals or the modules', async () => {
    const options = { globals: new Map([['n', 1]]), modules: new Map([['m', '2 => k']]), unrelated: true };
    expect((await start('import m\nn + m.k ^0', options)).output).toBe('3\n');
  });

  test.each([
    [{ steps: 10 }, 'steps belongs in limits'],
    [{ memoryMb: 10 }, 'memoryMb belongs in limits'],
    [{ limits: 10 }, 'limits must be an object'],
    [{ limits: new Map([['steps', 1]]) }, 'limits must be an object'],
    [{ args: 'ab' }, 'args must be an array of strings'],
    [{ globals: ['a'] }, 'globals must be'],
    [{ signal: new AbortController() }, 'signal must be'],
    [{ convert: () => 1 }, 'convert must be'],
  ])('%o is refused', async (options, message) => {
    const error = await failureOf(() => start('', options));
    expect([error.name, error.message]).toEqual(['TypeError', expect.stringContaining(message)]);
  });
});

test.each(Object.entries({ runAsync, spawn }))('%s waits for an async method', async (_, start) => {
  expect((await start('cart.total() ^0', { globals: { cart: shown(new Cart()) } })).output).toBe('3\n');
});

test("a script's function and a handle's method can wait", async () => {
  const globals = {
    price: async (k) => k,
    twice: async (f) => (await f.callAsync(1)) + (await f.callAsync(2)),
  };
  const result = await runAsync(`${COUNTER}\ntwice(counter.add) ^0`, { globals });
  expect([result.output, await result.get('counter').callAsync('add', 4)]).toEqual(['4\n', 7]);
});

test('frozen data costs a run nothing, and is safe from hot code', () => {
  const table = freeze({ n: 0, rows: Array.from({ length: 10_000 }, (_, n) => [n]) });
  expect(run('t["rows"][-1][0] ^0', { globals: { t: table }, limits: { steps: 100 } }).output).toBe('9999\n');
  const source = 'def bump(d):\n    d["n"] += 1\nfor i in range(5000):\n    bump({"n": 0})\nbump(t)';
  expect(() => run(source, { globals: { t: table } })).toThrow('cannot be changed');
  expect(table.copy().n).toBe(0);
  expect(() => freeze({ f() {} })).toThrow('only data');
});

test("a live builtin changes the script's own list, and keeps identity", async () => {
  const builtins = {
    push: { live: true, value: (list, item) => void list.call('append', item) },
    first: { live: true, parameters: ['of'], value: async (list) => list.items()[0] },
  };
  const source = '[] => xs\n(1, [2]) => pair\npush(xs, pair)\nxs ^0\nfirst(of=xs) is pair ^0';
  const { output } = await runAsync(source, { extensions: ['python', { name: 'own', builtins }] });
  expect(output).toBe('[(1, [2])]\nTrue\n');
});

test('check knows of a host module', () => {
  expect(check('import shop\nshop.price(shop.rate) ^0', { modules: { shop: {} } })).toEqual([]);
});

test("compile's limits hold in each run", () => {
  const script = compile('sum(range(1000))', { limits: { steps: 100 } });
  expect(() => script.run({ limits: { timeMs: 5000 } })).toThrow('100 steps');
  expect(() => script.run({ limits: { steps: 1e6 } })).not.toThrow();
});

test('what is synchronous refuses a signal', async () => {
  const { signal } = new AbortController();
  expect(() => run('', { signal })).toThrow('use runAsync');
  expect(() => new Interpreter({ signal }).execute('')).toThrow('use executeAsync');
  await expect(new Interpreter().executeAsync('', { limits: {} })).rejects.toThrow('new Interpreter()');
});
