import type { Thread } from '../../runtime/thread.js';
import { EmlObject } from '../../runtime/values/value.js';
import type { Dtype, Element } from './dtype.js';

export type Shape = readonly number[];

/** Elements in up to two dimensions, as a window on storage that other grids may share. A scalar has none. */
export class Grid {
  constructor(
    readonly dtype: Dtype,
    readonly storage: Element[],
    readonly shape: Shape,
    readonly strides: readonly number[] = shape.length === 2 ? [shape[1], 1] : shape.map(() => 1),
    readonly offset = 0,
  ) {}

  get rank(): number {
    return this.shape.length;
  }

  get size(): number {
    return sizeOf(this.shape);
  }

  /** Whether the storage runs down the columns. numpy keeps that layout in results, and sums along it. */
  get isColumnMajor(): boolean {
    return this.rank === 2 && this.shape[0] > 1 && this.shape[1] > 1 && this.strides[0] < this.strides[1];
  }

  /** The only element of a scalar, or the first of an array. */
  get first(): Element {
    return this.storage[this.offset];
  }

  /** The part at an index of the first axis. */
  at(index: number): Grid {
    return this.view(this.shape.slice(1), this.strides.slice(1), index * this.strides[0]);
  }

  slice(start: number, stop: number): Grid {
    return this.view([stop - start, ...this.shape.slice(1)], this.strides, start * this.strides[0]);
  }

  transposed(): Grid {
    return this.view([...this.shape].reverse(), [...this.strides].reverse(), 0);
  }

  /** Repeated along the axes that it lacks or has only one place on. The shapes must be compatible. */
  stretched(shape: Shape): Grid {
    const added = shape.length - this.rank;
    const strides = shape.map((length, axis) =>
      this.shape[axis - added] === length ? this.strides[axis - added] : 0,
    );
    return this.view(shape, strides, 0);
  }

  /** The elements, row by row, in a new array. */
  elements(thread: Thread): Element[] {
    thread.reserve(this.size);
    const elements: Element[] = [];
    this.forEachPosition((position) => {
      thread.step();
      elements.push(this.storage[position]);
    });
    return elements;
  }

  /** Overwrites the elements, row by row. */
  fill(elements: readonly Element[]): void {
    let index = 0;
    this.forEachPosition((position) => (this.storage[position] = elements[index++]));
  }

  private forEachPosition(visit: (position: number) => void): void {
    const [rows, columns] = [1, 1, ...this.shape].slice(-2);
    const [rowStride, columnStride] = [0, 0, ...this.strides].slice(-2);
    for (let row = 0; row < rows && columns > 0; row++) {
      for (let column = 0; column < columns; column++)
        visit(this.offset + row * rowStride + column * columnStride);
    }
  }

  private view(shape: Shape, strides: readonly number[], shift: number): Grid {
    return new Grid(this.dtype, this.storage, shape, strides, this.offset + shift);
  }
}

/** An array or a scalar. */
export abstract class NumpyValue extends EmlObject {
  constructor(readonly grid: Grid) {
    super();
  }
}

export function scalarGrid(dtype: Dtype, element: Element): Grid {
  return new Grid(dtype, [element], []);
}

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** As a tuple. numpy's messages mostly leave out the spaces. */
export function shapeText(shape: Shape, separator = ','): string {
  return `(${shape.join(separator)}${shape.length === 1 ? ',' : ''})`;
}
