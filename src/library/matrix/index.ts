/** Matrices: the part of numpy that `<M>(data)` and `m^T` lead to. */
import { typeTable } from '../../runtime/calls/builtin.js';
import { unsupported } from '../../runtime/halt.js';
import { List } from '../../runtime/values/list.js';
import type { Thread } from '../../runtime/thread.js';
import { Tuple } from '../../runtime/values/tuple.js';
import type { Value } from '../../runtime/values/value.js';
import type { Section } from '../section.js';
import { inC } from '../../runtime/calls/declared.js';
import type { Keywords } from '../../runtime/calls/parameters.js';
import { toGrid } from './coerce.js';
import { toPython } from './dtype.js';
import { mapGrid } from './elementwise.js';
import type { Grid } from './grid.js';
import { dot, sumAll, sumAlong } from './reduce.js';
import { arrayType, fromGrid, NdArray, Scalar, scalarTypes } from './values.js';

function arrayGrid(thread: Thread, data: Value): Grid {
  const grid = toGrid(thread, data);
  if (grid.rank === 0) throw unsupported('a matrix with no dimensions');
  return grid;
}

/** `numpy.array(data)`, which always copies. */
export function makeMatrix(thread: Thread, data: Value): Value {
  return new NdArray(mapGrid(thread, arrayGrid(thread, data), (element) => element));
}

/** `numpy.transpose(value)`, which for an array is a view. */
export function transpose(thread: Thread, value: Value): Value {
  return value instanceof Scalar ? value : new NdArray(arrayGrid(thread, value).transposed());
}

function listOf(thread: Thread, grid: Grid): List {
  thread.step();
  if (grid.rank === 1) return new List(grid.elements(thread).map((element) => toPython(element, grid.dtype)));
  thread.reserve(grid.shape[0]);
  return new List(Array.from({ length: grid.shape[0] }, (_, index) => listOf(thread, grid.at(index))));
}

function tolist(this: Thread, self: NdArray): List {
  return listOf(this, self.grid);
}

function sum(this: Thread, { grid }: NdArray, args: Value[], keywords: Keywords): Value {
  const axis = args.at(0) ?? keywords.get('axis') ?? null;
  const isAxis = typeof axis === 'number' && axis >= -grid.rank && axis < grid.rank;
  const hasOptions = args.length + keywords.size > 1 || (keywords.size > 0 && !keywords.has('axis'));
  if (hasOptions || (axis !== null && !isAxis)) throw unsupported("'sum' of a matrix with these arguments");
  return fromGrid(isAxis && grid.rank === 2 ? sumAlong(this, grid, (axis + 2) % 2) : sumAll(this, grid));
}

function dotWith(this: Thread, self: NdArray, args: Value[], keywords: Keywords): Value {
  if (args.length !== 1 || keywords.size > 0)
    throw unsupported("'dot' of a matrix with other than one argument");
  return fromGrid(dot(this, self.grid, toGrid(this, args[0])));
}

const arrayTable = typeTable<NdArray>(arrayType, {
  methods: {
    dot: inC(dotWith, 'self, *args, **options'),
    sum: inC(sum, 'self, *args, **options'),
    tolist: [tolist, 0],
  },
  properties: {
    shape: {
      get: (self) => new Tuple(self.grid.shape),
      set() {
        throw unsupported('reshaping a matrix');
      },
    },
    T: (self) => new NdArray(self.grid.transposed()),
  },
});

const scalarTables = Object.values(scalarTypes).map((type) =>
  typeTable<Scalar>(type, {
    methods: { item: [(self) => self.item, 0], tolist: [(self) => self.item, 0] },
    // It hides float's `imag`, which would give a Python float.
    properties: { imag: () => undefined, shape: () => new Tuple([]) },
  }),
);

export const matrix: Section = { builtins: {}, tables: [arrayTable, ...scalarTables] };
