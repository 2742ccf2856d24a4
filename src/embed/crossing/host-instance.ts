import { attributeError } from '../../runtime/errors.js';
import type { Thread } from '../../runtime/thread.js';
import { Type } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';
import type { HostCalls } from './host-calls.js';
import type { HostObject } from './host-object.js';

/** A host object as a script has it. Each read and write goes to the host. */
export class HostInstance extends EmlObject {
  constructor(
    private readonly shown: HostObject,
    private readonly ownType: Type,
    private readonly calls: HostCalls,
  ) {
    super();
  }

  get type(): Type {
    return this.ownType;
  }

  override repr(): string {
    return `<host object ${this.shown.typeName}>`;
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    const member = this.shown.members.get(name);
    return member && this.calls.callNow({ run: member.read, name, isLive: false }, []);
  }

  override ownAttributeNames(): string[] {
    return [...this.shown.members.keys()];
  }

  override changeAttribute(_thread: Thread, name: string, value: Value | undefined): true | undefined {
    const member = this.shown.members.get(name);
    if (!member) return undefined;
    if (!member.write || value === undefined) {
      const problem = member.write ? 'cannot be deleted' : 'is not writable';
      throw attributeError(`attribute '${name}' of '${this.shown.typeName}' objects ${problem}`);
    }
    this.calls.callNow({ run: member.write, name, isLive: false }, [value]);
    return true;
  }
}
