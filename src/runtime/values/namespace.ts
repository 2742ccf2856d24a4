import { intern } from './intern.js';
import { Cell, type Value } from './value.js';

/** The variables of a module or a class. A name keeps its cell for good, so that a node can hold on to it. */
export class Namespace {
  private readonly cells = new Map<string, Cell>();

  cellOf(name: string): Cell {
    let cell = this.cells.get(name);
    if (!cell) this.cells.set(intern(name), (cell = new Cell(undefined)));
    return cell;
  }

  get(name: string): Value | undefined {
    return this.cells.get(name)?.value;
  }

  set(name: string, value: Value): void {
    this.cellOf(name).value = value;
  }

  /** Sets the name, or with `undefined` unbinds it. Declines to unbind one that is not bound. */
  change(name: string, value: Value | undefined): true | undefined {
    if (value === undefined && this.get(name) === undefined) return undefined;
    this.cellOf(name).value = value;
    return true;
  }

  names(): string[] {
    return [...this.cells].filter(([, cell]) => cell.value !== undefined).map(([name]) => name);
  }
}
