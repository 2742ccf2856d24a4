import { unsupported } from '../../runtime/halt.js';
import type { Thread } from '../../runtime/thread.js';
import { mapGrid } from './elementwise.js';
import type { Grid } from './grid.js';

/** The largest power of ten that a float holds exactly. */
const MAX_PLACES = 22;

/** numpy scales, rounds and scales back, so unlike Python it takes 2.675 to 2.68. */
export function roundToPlaces(thread: Thread, grid: Grid, places: number): Grid {
  if (grid.dtype === 'int64' && places >= 0) return grid;
  if (grid.dtype !== 'float64' || Math.abs(places) > MAX_PLACES) {
    throw unsupported(`rounding numpy's ${grid.dtype} to ${places} places`);
  }
  const scale = Number(`1e${Math.abs(places)}`);
  return mapGrid(thread, grid, (element) => {
    const value = element as number;
    return places < 0 ? nearestEven(value / scale) * scale : nearestEven(value * scale) / scale;
  });
}

function nearestEven(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}
