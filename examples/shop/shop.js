import { hostObject, runAsync } from 'eml-ts';

const PRICES = new Map([
  ['tea', 450],
  ['jam', 350],
  ['bread', 200],
]);

export class Cart {
  notes = [];

  constructor(customer, items) {
    this.customer = customer;
    this.items = items;
  }

  note(text) {
    this.notes.push(text);
  }
}

/** Answers later, as a database would. */
async function price(item) {
  await new Promise((resolve) => setTimeout(resolve, 5));
  if (!PRICES.has(item)) throw new Error(`the shop has no ${item}`);
  return PRICES.get(item);
}

/** The receipt for a cart, by the source of the staff's rules. */
export async function checkout(source, cart) {
  const rules = await runAsync(source, { path: 'rules.eml', limits: { steps: 1e6 } });
  const shown = hostObject(cart, { members: ['customer', 'items', 'note'] });
  const cents = await rules.callAsync('total', shown, price);
  return [...cart.notes, `Total: ${(cents / 100).toFixed(2)}`].join('\n');
}
