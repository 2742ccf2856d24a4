/* global document */
import { EmlError, formatError } from 'eml-ts';
import source from './rules.eml';
import { Cart, checkout } from './shop.js';

const { rules, items, receipt, pay } = document.forms[0].elements;
rules.value = source;
pay.addEventListener('click', async () => {
  try {
    receipt.value = await checkout(rules.value, new Cart('Ada', items.value.match(/\S+/g) ?? []));
  } catch (error) {
    if (!(error instanceof EmlError)) throw error;
    receipt.value = formatError(error);
  }
});
