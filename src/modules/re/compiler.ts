import type { Thread } from '../../runtime/thread.js';
import { category, CharacterSet, only } from './character-set.js';
import { patternError } from './error.js';
import { charactersOf, firstTakers, leadingRun, takeNoneOf } from './foresight.js';
import { Instruction, Op, UNBOUNDED, type Program } from './program.js';
import { widthOf, type Look, type Node, type Repeat, type Tree } from './tree.js';

const MAX_LOOK_BEHIND = 2 ** 32 - 1;
const RUNS = { greedy: Op.Run, lazy: Op.LazyRun, possessive: Op.PossessiveRun };

export function compileTree(thread: Thread, tree: Tree): Program {
  const lastGroupRegister = 2 * (tree.groupCount + 1);
  const compiler = new Compiler(thread, lastGroupRegister + 2);
  compiler.node(tree.root);
  compiler.emit(Op.Accept);
  const { code, registerCount } = compiler;
  code.forEach((instruction, index) => {
    const { op } = instruction;
    const hasChoice = op === Op.Fork || op === Op.GiveBack || op === Op.TakeMore;
    const takers = hasChoice ? firstTakers(thread, code, index + 1) : undefined;
    if (!takers) return;
    instruction.guard = charactersOf(takers);
    instruction.isFutile = op === Op.GiveBack && takeNoneOf(takers, instruction.set as CharacterSet);
  });
  const opening = code[0].op === Op.Anchor ? code[0] : undefined;
  const starters = firstTakers(thread, code, 0);
  return {
    code,
    registerCount,
    lastGroupRegister,
    first: starters && charactersOf(starters),
    opening,
    isAnchored: opening?.anchor === 'start',
    leadingRun: leadingRun(code),
  };
}

class Compiler {
  readonly code: Instruction[] = [];

  constructor(
    private readonly thread: Thread,
    public registerCount: number,
  ) {}

  emit(op: Op, operands?: Partial<Instruction>): Instruction {
    const instruction = Object.assign(new Instruction(op), operands);
    this.thread.growTo(this.code.push(instruction));
    return instruction;
  }

  node(node: Node): void {
    switch (node.kind) {
      case 'literal':
        this.emit(Op.Literal, { value: node.point });
        break;
      case 'set':
        this.emit(Op.Set, { set: node.set });
        break;
      case 'anchor':
        this.emit(Op.Anchor, { anchor: node.anchor, set: new CharacterSet(category('w', node.flags)) });
        break;
      case 'reference':
        this.emit(Op.Reference, { register: 2 * node.group, value: node.flags });
        break;
      case 'group':
        this.emit(Op.Open, { register: 2 * node.group });
        this.node(node.body);
        this.emit(Op.Close, { register: 2 * node.group, value: node.group });
        break;
      case 'sequence':
        return node.parts.forEach((part) => this.node(part));
      case 'choice':
        return this.branches(node.parts, Op.Fork);
      case 'condition':
        return this.branches(node.parts, Op.IfGroup, 2 * node.group);
      case 'atomic':
        return this.atomically(() => this.node(node.body));
      case 'look':
        return this.look(node);
      case 'repeat':
        return this.repeat(node);
    }
  }

  private newPair(): number {
    return (this.registerCount += 2) - 2;
  }

  /** Each part but the last is led by an `op` that can pass on to the next. */
  private branches(parts: readonly Node[], op: Op, register = 0): void {
    const exits = parts.slice(0, -1).map((part) => {
      const branch = this.emit(op, { register });
      this.node(part);
      const exit = this.emit(Op.Jump);
      branch.target = this.code.length;
      return exit;
    });
    this.node(parts[parts.length - 1]);
    for (const exit of exits) exit.target = this.code.length;
  }

  private atomically(emitBody: () => void, register = this.newPair()): void {
    this.emit(Op.Enter, { register });
    emitBody();
    this.emit(Op.Commit, { register });
  }

  private look({ body, isBehind, isNegated }: Look): void {
    const register = this.newPair();
    const entry = this.emit(Op.Enter, { register });
    const escape = isNegated ? this.emit(Op.Fork) : undefined;
    if (isBehind) this.emit(Op.Behind, { value: this.fixedWidth(body) });
    this.node(body);
    this.emit(Op.Commit, { register });
    this.emit(isNegated ? Op.Fail : Op.Rewind, { register });
    entry.target = this.code.length;
    if (escape) escape.target = entry.target;
  }

  private fixedWidth(node: Node): number {
    const [least, most] = widthOf(node);
    if (least > MAX_LOOK_BEHIND) throw patternError.call(this.thread, 'looks too much behind');
    if (least !== most) throw patternError.call(this.thread, 'look-behind requires fixed-width pattern');
    return smallCount(least);
  }

  private repeat({ body, greed, min, max }: Repeat): void {
    const bounds = { min: smallCount(min), max: smallCount(max) };
    const set = singleCharacter(body);
    if (set) {
      this.emit(RUNS[greed], { set, ...bounds });
      if (greed !== 'possessive') this.emit(greed === 'lazy' ? Op.TakeMore : Op.GiveBack, { set });
    } else if (greed === 'possessive') {
      // CPython does not go back into an earlier turn even to reach `min`.
      this.atomically(() => this.loop(Op.Loop, bounds, { kind: 'atomic', body }));
    } else if (greed === 'greedy' && min === 0 && max === 1) {
      this.branches([body, { kind: 'sequence', parts: [] }], Op.Fork);
    } else {
      this.loop(greed === 'lazy' ? Op.LazyLoop : Op.Loop, bounds, body);
    }
  }

  private loop(op: Op, bounds: Partial<Instruction>, body: Node): void {
    const operands = { register: this.newPair(), ...bounds };
    this.emit(Op.StartLoop, operands);
    const start = this.code.length;
    const head = this.emit(op, operands);
    this.emit(Op.Turn, operands);
    this.node(body);
    this.emit(Op.Jump, { target: start });
    head.target = this.code.length;
  }
}

function smallCount(count: number): number {
  return Math.min(count, UNBOUNDED) | 0;
}

function singleCharacter(node: Node): CharacterSet | undefined {
  if (node.kind === 'sequence' && node.parts.length === 1) return singleCharacter(node.parts[0]);
  return node.kind === 'literal' ? only(node.point) : node.kind === 'set' ? node.set : undefined;
}
