import { ExtensionError } from './extension-error.js';
import type { Extension } from './extension.js';
import { assert } from './shipped/assert.js';
import { fStrings } from './shipped/f-strings.js';
import { floorDivision } from './shipped/floor-division.js';
import { negation } from './shipped/negation.js';
import { pipeline } from './shipped/pipeline.js';
import { unpacking } from './shipped/unpacking.js';

const SHIPPED: readonly Extension[] = [floorDivision, pipeline, negation, assert, unpacking, fStrings];

export const SHIPPED_NAMES: readonly string[] = SHIPPED.map(({ name }) => name);

export function shippedExtension(name: string): Extension {
  const extension = SHIPPED.find((each) => each.name === name);
  if (extension) return extension;
  throw new ExtensionError(
    `no extension is named '${name}'; those that ship are ${SHIPPED_NAMES.join(', ')}`,
  );
}
