import type { Binding, ImplicitCall } from '../resolve/resolved.js';
import { errorOf } from '../runtime/errors.js';
import { unsupported } from '../runtime/halt.js';
import { exceptionTypes } from '../runtime/values/exception-types.js';
import type { Namespace } from '../runtime/values/namespace.js';
import type { Cell } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import {
  Computed,
  ComputedDestination,
  Constant,
  InCell,
  InSlot,
  type Destination,
  type Execute,
  type Node,
  type Operand,
} from './nodes.js';

export function buildRead(builder: NodeBuilder, node: ast.Name | ImplicitCall): Operand {
  const binding = builder.resolved.bindingOf(node);
  const fail = buildUnbound(builder, node, binding);
  if (binding.kind === 'local') return new InSlot(binding.slot, fail);
  if (binding.kind === 'cell') {
    const { slot } = binding;
    return new Computed((frame) => {
      const { value } = frame[slot] as Cell;
      return value === undefined ? fail() : value;
    });
  }
  const builtin = builder.run.builtin(binding.name);
  if (binding.kind === 'builtin') return builtin === undefined ? new Computed(fail) : new Constant(builtin);
  const cell = builder.module.globals.cellOf(binding.name);
  const global = new InCell(cell, fail, builtin);
  if (binding.kind === 'global') return global;
  const members = builder.classMembers as Namespace;
  return new Computed(() => {
    const member = members.get(binding.name);
    return member === undefined ? global.read() : member;
  });
}

function buildUnbound(builder: NodeBuilder, node: ast.Name | ImplicitCall, binding: Binding): () => never {
  const { thread } = builder;
  const { name } = binding;
  return () => {
    thread.site = builder.site(node);
    if (binding.kind !== 'local' && binding.kind !== 'cell') {
      if (thread.library.python.hasBuiltin(name)) throw unsupported(`the name '${name}'`);
      throw errorOf(exceptionTypes.NameError, `name '${name}' is not defined`);
    }
    const unbound = `variable '${name}' where it is not associated with a value`;
    if ((binding.kind === 'cell' && binding.free) || builder.resolved.isSummed(node)) {
      throw errorOf(exceptionTypes.NameError, `cannot access free ${unbound} in enclosing scope`);
    }
    throw errorOf(exceptionTypes.UnboundLocalError, `cannot access local ${unbound}`);
  };
}

export function buildVariable(builder: NodeBuilder, node: ast.Name): Destination {
  const binding = builder.resolved.bindingOf(node);
  const fail = buildUnbound(builder, node, binding);
  if (binding.kind === 'local') return new InSlot(binding.slot, fail);
  if (binding.kind !== 'cell') return new InCell(namespaceCell(builder, binding), fail);
  const { slot } = binding;
  return new ComputedDestination((frame, value) => {
    (frame[slot] as Cell).value = value;
  });
}

/** Leaves the variable unbound, whether or not it was bound. */
export function buildUnbind(builder: NodeBuilder, node: ast.Name): Node<void> {
  const binding = builder.resolved.bindingOf(node);
  return (frame) => {
    if (binding.kind === 'local') frame[binding.slot] = undefined;
    else if (binding.kind === 'cell') (frame[binding.slot] as Cell).value = undefined;
    else namespaceCell(builder, binding).value = undefined;
  };
}

/** `del name` */
export function buildDeleteVariable(builder: NodeBuilder, node: ast.Name): Execute {
  const binding = builder.resolved.bindingOf(node);
  const unbind = buildUnbind(builder, node);
  const site = builder.site(node);
  const notDefined = (): never => {
    builder.thread.site = site;
    throw errorOf(exceptionTypes.NameError, `name '${binding.name}' is not defined`);
  };
  const isInFrame = binding.kind === 'local' || binding.kind === 'cell';
  const current = isInFrame
    ? buildRead(builder, node)
    : new InCell(namespaceCell(builder, binding), notDefined);
  return (frame) => {
    current.read(frame);
    return void unbind(frame);
  };
}

function namespaceCell(builder: NodeBuilder, { kind, name }: Binding): Cell {
  return (kind === 'class' ? (builder.classMembers as Namespace) : builder.module.globals).cellOf(name);
}
