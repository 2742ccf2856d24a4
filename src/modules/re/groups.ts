import { quote } from '../../runtime/operations/repr.js';
import type { Scanner } from './scanner.js';
import { widthOf, type Node, type Width } from './tree.js';

const MAX_GROUPS = 2 ** 30 - 1;

/** The groups of a pattern that is being parsed, and the rules on what may refer to them. */
export class Groups {
  readonly numbers = new Map<string, number>();
  count = 0;
  /** While inside a look-behind, the number of groups that came before it. */
  beforeLookBehind: number | undefined = undefined;
  /** Of those that are closed. */
  private readonly widths = new Map<number, Width>();
  /** A condition may ask about a group that comes later. These are the places of the first that did. */
  private readonly awaited = new Map<number, number>();

  constructor(private readonly scanner: Scanner) {}

  define(name: string | undefined, readBody: () => Node): Node {
    const group = ++this.count;
    if (name !== undefined) {
      this.scanner.checkName(name);
      const earlier = this.numbers.get(name);
      if (earlier)
        this.scanner.failAtName(
          `redefinition of group name ${quote(name)} as group ${group}; was group ${earlier}`,
          name,
        );
      this.numbers.set(name, group);
    }
    const body = readBody();
    this.widths.set(group, widthOf(body));
    return { kind: 'group', group, body };
  }

  /** `\1` */
  referByNumber(digits: string, flags: number): Node {
    const group = Number(digits);
    if (group > this.count) this.scanner.fail(`invalid group reference ${group}`, digits);
    return this.refer(group, `\\${digits}`, flags);
  }

  /** `(?P=name)` */
  referByName(name: string, flags: number): Node {
    return this.refer(this.named(name), `${name})`, flags);
  }

  /** The group that `(?(name)` asks about. */
  askAbout(name: string): number {
    const group = /^\d+$/.test(name) ? Number(name) : this.named(name);
    if (group === 0) this.scanner.failAtName('bad group number', name);
    if (group >= MAX_GROUPS) this.scanner.failAtName(`invalid group reference ${BigInt(name)}`, name);
    if (!this.awaited.has(group)) this.awaited.set(group, this.scanner.position - name.length - 1);
    this.checkLookBehind(group);
    return group;
  }

  finish(): void {
    for (const [group, position] of this.awaited) {
      if (group > this.count) this.scanner.failAt(`invalid group reference ${group}`, position);
    }
  }

  private named(name: string): number {
    this.scanner.checkName(name);
    return this.numbers.get(name) ?? this.scanner.failAtName(`unknown group name ${quote(name)}`, name);
  }

  private refer(group: number, taken: string, flags: number): Node {
    const width = this.closedWidth(group, taken);
    this.checkLookBehind(group);
    return { kind: 'reference', group, flags, width };
  }

  private closedWidth(group: number, taken?: string): Width {
    return this.widths.get(group) ?? this.scanner.fail('cannot refer to an open group', taken);
  }

  private checkLookBehind(group: number): void {
    if (this.beforeLookBehind === undefined) return;
    this.closedWidth(group);
    if (group > this.beforeLookBehind)
      this.scanner.fail('cannot refer to group defined in the same lookbehind subpattern');
  }
}
