import type { AttributeAccess, NodeBuilder } from '../evaluate/builder.js';
import { PlainFunction } from '../evaluate/plain-function.js';
import { findMember, Method, NativeCallable, type Property } from '../runtime/calls/builtin.js';
import { isDataDescriptor } from '../runtime/classes/descriptors.js';
import { Instance } from '../runtime/classes/instance.js';
import { ProgramProperty } from '../runtime/classes/property.js';
import { Shape } from '../runtime/classes/shape.js';
import { UserClass } from '../runtime/classes/user-class.js';
import { changeAttribute, getAttribute } from '../runtime/operations/attributes.js';
import type { Site } from '../runtime/site.js';
import type { Thread } from '../runtime/thread.js';
import { Module } from '../runtime/values/module.js';
import { Tuple } from '../runtime/values/tuple.js';
import { typeOf, typeType, type Type } from '../runtime/values/type.js';
import { Cell, isObject, type Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';

/** No instance has this shape, so a cache that holds it always misses. */
const NO_SHAPE = new Shape();
const NO_CELL: Readonly<Cell> = new Cell(undefined);

/** Whether a member is itself what reading it from its class gives. */
function isReadAsIs(member: Value): boolean {
  return member instanceof PlainFunction || isNoDescriptor(member);
}

function isNoDescriptor(member: Value): boolean {
  if (!isObject(member)) return true;
  return member instanceof Instance
    ? member.userClass.specials.get === undefined
    : member.readFor === undefined;
}

/** An exception or an enum's member has attributes that no shape shows. */
function isPlainInstance(value: Value): value is Instance {
  return value instanceof Instance && value.constructor === Instance;
}

/** One site may meet instances of several classes, as in a method that they inherit. */
const MAX_SHAPES = 8;

/** What has been learnt of the instances of one shape. */
class Sighting {
  /** Where they have the attribute, or -1. */
  readonly slot: number;
  /** Where their class has it. */
  readonly cell: Readonly<Cell>;
  /** Once a plain store has been seen: its slot, and the shape that it leaves. */
  writeSlot = -1;
  shapeAfterWrite = NO_SHAPE;
  readonly writeHook: Readonly<Cell>;

  constructor(
    readonly shape: Shape,
    userClass: UserClass,
    name: string,
  ) {
    this.slot = shape.slots.get(name) ?? -1;
    this.cell = userClass.resolved.cellOf(name);
    this.writeHook = userClass.resolved.cellOf('__setattr__');
  }
}

/** One `.name` in the source. It remembers where the attribute was last time, as it is usually there again. */
export class AttributeSite implements AttributeAccess {
  private readonly thread: Thread;
  private readonly site: Site;
  readonly name: string;

  private readonly sightings: Sighting[] = [];
  /** This module or class has it in this cell. */
  private owner: Value | undefined = undefined;
  private ownerIsModule = false;
  private ownerCell = NO_CELL;
  /** This class of named tuples has it in this cell. */
  private tupleType: Type | undefined = undefined;
  private tupleCell = NO_CELL;
  /** Values of this built-in type have this method, or this property. */
  private nativeType: Type | undefined = undefined;
  private nativeMethod: Method | undefined = undefined;
  private nativeProperty: Property | undefined = undefined;

  constructor(builder: NodeBuilder, node: ast.Attribute) {
    this.thread = builder.thread;
    this.site = builder.site(node);
    this.name = builder.resolved.attributeName(node);
  }

  read(object: Value): Value {
    const sighting = isPlainInstance(object) ? this.sightingOf(object) : undefined;
    if (sighting === undefined) return this.readElsewhere(object);
    return sighting.slot < 0
      ? this.readMember(object as Instance, sighting)
      : (object as Instance).readSlot(sighting.slot);
  }

  /** Gives `undefined` for an instance that keeps its attributes in a dict. */
  private sightingOf(instance: Instance): Sighting | undefined {
    const { sightings } = this;
    const { shape } = instance;
    for (let index = 0; index < sightings.length; index++)
      if (sightings[index].shape === shape) return sightings[index];
    return shape && this.sight(shape, instance.userClass);
  }

  private sight(shape: Shape, userClass: UserClass): Sighting {
    const sighting = new Sighting(shape, userClass, this.name);
    this.sightings[Math.min(this.sightings.length, MAX_SHAPES - 1)] = sighting;
    return sighting;
  }

  private readElsewhere(object: Value): Value {
    if (object instanceof Tuple) return this.readField(object);
    const known = object === this.owner ? this.ownerCell.value : undefined;
    if (known !== undefined && (this.ownerIsModule || isReadAsIs(known))) return known;
    if (object instanceof Module || object instanceof UserClass) {
      this.owner = object;
      this.ownerIsModule = object instanceof Module;
      this.ownerCell = this.cellIn(object);
      return this.readInGeneral(object);
    }
    if (typeOf(object) !== this.nativeType) this.rememberTypeOf(object);
    this.thread.site = this.site;
    const value = this.nativeProperty?.get.call(this.thread, object);
    return value === undefined ? this.readInGeneral(object) : value;
  }

  /** A field of a named tuple is a data descriptor of its class. */
  private readField(tuple: Tuple): Value {
    const { type } = tuple;
    if (type !== this.tupleType && type instanceof UserClass) {
      this.tupleType = type;
      this.tupleCell = type.resolved.cellOf(this.name);
    }
    const member = type === this.tupleType ? this.tupleCell.value : undefined;
    this.thread.site = this.site;
    const value = isDataDescriptor(member) ? member.readFor?.(this.thread, tuple, type) : undefined;
    return value === undefined ? this.readInGeneral(tuple) : value;
  }

  /** A constant of the class, or a property whose errors no `__getattr__` is waiting for. */
  private readMember(object: Instance, { cell }: Sighting): Value {
    const member = cell.value;
    if (member !== undefined && isNoDescriptor(member)) return member;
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
    const sighting = isPlainInstance(object) ? this.sightingOf(object) : undefined;
    if (sighting === undefined || sighting.writeSlot < 0 || sighting.writeHook.value !== undefined)
      return this.writeInGeneral(object, value, sighting);
    (object as Instance).writeSlot(sighting.writeSlot, value);
    (object as Instance).shape = sighting.shapeAfterWrite;
  }

  private writeInGeneral(object: Value, value: Value, sighting: Sighting | undefined): void {
    const isPlain =
      sighting !== undefined &&
      sighting.writeHook.value === undefined &&
      !isDataDescriptor(sighting.cell.value);
    this.thread.site = this.site;
    changeAttribute(this.thread, object, this.name, value);
    const shape = isPlain ? (object as Instance).shape : undefined;
    if (!sighting || !shape) return;
    sighting.shapeAfterWrite = shape;
    sighting.writeSlot = shape.slots.get(this.name) ?? -1;
  }

  /** The method that `read` would bind to the object, if it is one, so that a call need not bind it. */
  unboundMethod(object: Value): PlainFunction | Method | undefined {
    if (isPlainInstance(object)) {
      const sighting = this.sightingOf(object);
      const member = sighting !== undefined && sighting.slot < 0 ? sighting.cell.value : undefined;
      return member instanceof PlainFunction ? member : undefined;
    }
    if (typeOf(object) !== this.nativeType) this.rememberTypeOf(object);
    return this.nativeMethod;
  }

  private rememberTypeOf(object: Value): void {
    this.nativeType = typeOf(object);
    const hasOwnAttributes = isObject(object) && 'ownAttribute' in object;
    // A class is a `type` too, but it has attributes of its own.
    const isPlain = !hasOwnAttributes && this.nativeType !== typeType;
    const member = isPlain ? findMember(this.thread, this.nativeType, this.name) : undefined;
    this.nativeMethod = member instanceof Method ? member : undefined;
    this.nativeProperty = member instanceof NativeCallable ? undefined : member;
  }
}
