/** A parsed pattern. The flags that were in force at each place have been applied. */
import type { CharacterSet } from './character-set.js';

export type Anchor = 'start' | 'lineStart' | 'end' | 'lastLineEnd' | 'lineEnd' | 'boundary' | 'notBoundary';
export type Greed = 'greedy' | 'lazy' | 'possessive';

export interface Repeat {
  readonly kind: 'repeat';
  readonly body: Node;
  readonly min: number;
  readonly max: number;
  readonly greed: Greed;
}

export interface Look {
  readonly kind: 'look';
  readonly body: Node;
  readonly isBehind: boolean;
  readonly isNegated: boolean;
}

export type Node =
  | { readonly kind: 'literal'; readonly point: number }
  | { readonly kind: 'set'; readonly set: CharacterSet }
  | { readonly kind: 'anchor'; readonly anchor: Anchor; readonly flags: number }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Node[] }
  | { readonly kind: 'group'; readonly body: Node; readonly group: number }
  | { readonly kind: 'atomic'; readonly body: Node }
  | { readonly kind: 'reference'; readonly group: number; readonly flags: number; readonly width: Width }
  | { readonly kind: 'condition'; readonly group: number; readonly parts: readonly [yes: Node, no: Node] }
  | Look
  | Repeat;

export interface Tree {
  readonly root: Node;
  /** With those that the pattern sets for the whole of itself. */
  readonly flags: number;
  readonly groupCount: number;
  readonly groupNumbers: ReadonlyMap<string, number>;
}

/** How many characters a node can take. */
export type Width = readonly [least: number, most: number];

export function widthOf(node: Node): Width {
  switch (node.kind) {
    case 'literal':
    case 'set':
      return [1, 1];
    case 'anchor':
    case 'look':
      return [0, 0];
    case 'sequence':
      return node.parts.map(widthOf).reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0]);
    case 'choice':
    case 'condition':
      return node.parts.map(widthOf).reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
    case 'group':
    case 'atomic':
      return widthOf(node.body);
    case 'reference':
      return node.width;
    case 'repeat': {
      const [least, most] = widthOf(node.body);
      return [least * node.min, most && node.max && most * node.max];
    }
  }
}
