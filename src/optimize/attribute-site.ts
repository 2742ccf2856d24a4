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
import { ProgramProperty } from '../runtime/classes/property.js';
import { isInstance } from './guards.js';

/** No instance has this shape, so a cache that holds it always misses. */
const NO_SHAPE = new Shape();
const NO_CELL: Readonly<Cell> = new Cell(undefined);

/** Whether a member is itself what reading it from its class gives. */
function isReadAsIs(member: Value): boolean {
  return !isObject(member) || member.readFor === undefined || member instanceof PlainFunction;
}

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
  private ownerIsModule = false;
  private ownerCell = NO_CELL;
  /** A store into an instance of this shape goes to this slot and leaves that shape, unless there is a hook. */
  private writeShape = NO_SHAPE;
  private writeSlot = 0;
  private shapeAfterWrite = NO_SHAPE;
  private writeHook = NO_CELL;
  /** Instances of this shape don't have it, and their class has it in this cell. */
  private memberShape = NO_SHAPE;
  private memberCell = NO_CELL;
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
    const known = object === this.owner ? this.ownerCell.value : undefined;
    if (known !== undefined && (this.ownerIsModule || isReadAsIs(known))) return known;
    if (object instanceof Instance) return this.readFromInstance(object);
    if (object instanceof Module || object instanceof UserClass) {
      this.owner = object;
      this.ownerIsModule = object instanceof Module;
      this.ownerCell = this.cellIn(object);
    }
    return this.readInGeneral(object);
  }

  private readFromInstance(object: Instance): Value {
    if (object.shape === this.memberShape || this.rememberClassOf(object)) return this.readMember(object);
    const slot = object.shape?.slots.get(this.name);
    if (slot === undefined) return this.readInGeneral(object);
    this.readShape = object.shape as Shape;
    return object.readSlot((this.readSlot = slot));
  }

  /** A constant of the class, or a property whose errors no `__getattr__` is waiting for. */
  private readMember(object: Instance): Value {
    const member = this.memberCell.value;
    if (member !== undefined && !isObject(member)) return member;
    if (!(member instanceof ProgramProperty) || object.userClass.specials.getattr !== undefined)
      return this.readInGeneral(object);
    this.thread.site = this.site;
    return member.readFor(this.thread, object);
  }

  private readInGeneral(object: Value): Value {
    this.thread.site = this.site;
    return getAttribute(this.thread, object, this.name);
  }

  /** When this cell holds a value, that is the attribute, or for a class, the descriptor that gives it. */
  cellIn(owner: Module | UserClass): Readonly<Cell> {
    if (owner instanceof Module) return owner.globals.cellOf(this.name);
    return owner.showsMember(this.name) ? owner.resolved.cellOf(this.name) : NO_CELL;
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
    // A descriptor that has taken the value has left no slot of this name.
    const slot = object.shape.slots.get(this.name);
    if (slot === undefined) return;
    this.writeShape = before;
    this.shapeAfterWrite = object.shape;
    this.writeSlot = slot;
    this.writeHook = object.userClass.resolved.cellOf('__setattr__');
  }

  /** The method that `read` would bind to the object, if it is one, so that a call need not bind it. */
  unboundMethod(object: Value): PlainFunction | Method | undefined {
    if (this.nativeMethod !== undefined && typeOf(object) === this.nativeType) return this.nativeMethod;
    if (object instanceof Instance) {
      if (object.shape !== this.memberShape && !this.rememberClassOf(object)) return undefined;
      const member = this.memberCell.value;
      return member instanceof PlainFunction ? member : undefined;
    }
    if (typeOf(object) !== this.nativeType) this.rememberTypeOf(object);
    return this.nativeMethod;
  }

  private rememberClassOf({ shape, userClass }: Instance): boolean {
    if (!shape || shape.slots.has(this.name)) return false;
    this.memberShape = shape;
    this.memberCell = userClass.resolved.cellOf(this.name);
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
