import type { AttributeAccess, NodeBuilder } from '../evaluate/builder.js';
import { PlainFunction } from '../evaluate/plain-function.js';
import { findMember, Method } from '../runtime/calls/builtin.js';
import { Instance } from '../runtime/classes/instance.js';
import { Shape } from '../runtime/classes/shape.js';
import { UserClass } from '../runtime/classes/user-class.js';
import { changeAttribute, getAttribute } from '../runtime/operations/attributes.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { Module } from '../runtime/values/module.js';
import { typeOf, typeType, type Type } from '../runtime/values/type.js';
import { Cell, isObject, type Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { isInstance } from './guards.js';

/** No instance has this shape, so a cache that holds it always misses. */
const NO_SHAPE = new Shape();
const NO_CELL: Readonly<Cell> = new Cell(undefined);

/** One `.name` in the source. It remembers where the attribute was last time, as it is usually there again. */
export class AttributeSite implements AttributeAccess {
  private readonly thread: Thread;
  private readonly site: Site;
  readonly name: string;

  /** Instances of this shape have it in this slot. */
  private readShape = NO_SHAPE;
  private readSlot = 0;
  /** This module or class has it in this cell. */
  private owner: Value | undefined = undefined;
  private ownerCell = NO_CELL;
  /** A store into an instance of this shape goes to this slot and leaves that shape, unless there is a hook. */
  private writeShape = NO_SHAPE;
  private writeSlot = 0;
  private shapeAfterWrite = NO_SHAPE;
  private writeHook = NO_CELL;
  /** Instances of this shape don't have it, and their class has it in this cell. */
  private methodShape = NO_SHAPE;
  private methodCell = NO_CELL;
  /** Values of this built-in type have this method. */
  private nativeType: Type | undefined = undefined;
  private nativeMethod: Method | undefined = undefined;

  constructor(builder: NodeBuilder, node: ast.Attribute) {
    this.thread = builder.thread;
    this.site = builder.site(node);
    this.name = builder.resolved.attributeName(node);
  }

  read(object: Value): Value {
    if (object instanceof Instance && object.shape === this.readShape) return object.readSlot(this.readSlot);
    return this.readElsewhere(object);
  }

  private readElsewhere(object: Value): Value {
    if (object === this.owner && this.ownerCell.value !== undefined) return this.ownerCell.value;
    if (object instanceof Instance) {
      const slot = object.shape?.slots.get(this.name);
      if (slot !== undefined) {
        this.readShape = object.shape as Shape;
        return object.readSlot((this.readSlot = slot));
      }
    } else if (object instanceof Module || object instanceof UserClass) {
      this.owner = object;
      this.ownerCell = this.cellIn(object);
    }
    this.thread.site = this.site;
    return getAttribute(this.thread, object, this.name);
  }

  /** When this cell holds a value, that is the attribute. */
  cellIn(owner: Module | UserClass): Readonly<Cell> {
    if (owner instanceof Module) return owner.globals.cellOf(this.name);
    return this.name === '__name__' ? NO_CELL : owner.members.cellOf(this.name);
  }

  write(object: Value, value: Value): void {
    if (isInstance(object) && object.shape === this.writeShape && this.writeHook.value === undefined) {
      object.writeSlot(this.writeSlot, value);
      object.shape = this.shapeAfterWrite;
    } else {
      this.writeElsewhere(object, value);
    }
  }

  private writeElsewhere(object: Value, value: Value): void {
    const isPlain = object instanceof Instance && object.special('__setattr__') === undefined;
    const before = isPlain ? object.shape : undefined;
    this.thread.site = this.site;
    changeAttribute(this.thread, object, this.name, value);
    if (!isPlain || !before || !object.shape) return;
    this.writeShape = before;
    this.shapeAfterWrite = object.shape;
    this.writeSlot = object.shape.slots.get(this.name) as number;
    this.writeHook = object.userClass.members.cellOf('__setattr__');
  }

  /** The method that `read` would bind to the object, if it is one, so that a call need not bind it. */
  unboundMethod(object: Value): PlainFunction | Method | undefined {
    if (this.nativeMethod !== undefined && typeOf(object) === this.nativeType) return this.nativeMethod;
    if (object instanceof Instance) {
      if (object.shape !== this.methodShape && !this.rememberClassOf(object)) return undefined;
      const member = this.methodCell.value;
      return member instanceof PlainFunction ? member : undefined;
    }
    if (typeOf(object) !== this.nativeType) this.rememberTypeOf(object);
    return this.nativeMethod;
  }

  private rememberClassOf({ shape, userClass }: Instance): boolean {
    if (!shape || shape.slots.has(this.name)) return false;
    this.methodShape = shape;
    this.methodCell = userClass.members.cellOf(this.name);
    return true;
  }

  private rememberTypeOf(object: Value): void {
    this.nativeType = typeOf(object);
    const hasOwnAttributes = isObject(object) && 'ownAttribute' in object;
    const member = hasOwnAttributes ? undefined : findMember(this.thread, this.nativeType, this.name);
    // A class is a `type` too, but it has attributes of its own.
    this.nativeMethod = member instanceof Method && this.nativeType !== typeType ? member : undefined;
  }
}
