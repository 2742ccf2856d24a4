/** Values as a trace shows them, with no effect on the run that they belong to. */
import { Instance } from '../../runtime/classes/instance.js';
import { ProgramFunction } from '../../runtime/calls/function.js';
import type { Limits } from '../../runtime/host.js';
import { asException } from '../../runtime/errors.js';
import { Halt } from '../../runtime/halt.js';
import { objectRepr, repr } from '../../runtime/operations/repr.js';
import { Thread } from '../../runtime/thread.js';
import { typeOf } from '../../runtime/values/type.js';
import type { EmlObject, Value } from '../../runtime/values/value.js';

/** With no room for a frame, none of the program's functions can start. */
const LIMITS: Limits = { steps: Infinity, timeMs: Infinity, depth: 0, outputChars: 0, valueSize: 1_000_000 };

/** A thread of its own, so that showing a value spends none of the run's steps and takes none of its `id`s. */
export class ShowingThread extends Thread {
  constructor({ host, library }: Thread) {
    super(host, library, LIMITS);
  }

  /** The `repr`. A value that has none, or too long a one, is shown as an instance is. */
  show(value: Value): string {
    try {
      return repr(this, value);
    } catch (thrown) {
      if (!(thrown instanceof Halt) && !asException(thrown)) throw thrown;
      this.restart();
      return opaque(value);
    }
  }

  protected override checkInterrupt(): void {
    // Ctrl-C is for the run itself.
  }

  override reprOf(object: EmlObject): string {
    if (object instanceof Instance) return opaque(object);
    if (object instanceof ProgramFunction) return `<function ${object.info.qualifiedName}>`;
    const text = objectRepr(this, object);
    // This thread's addresses are not those that the program sees.
    return text.replace(/^(<.*) at 0x[0-9a-f]+>$/, '$1>');
  }
}

function opaque(value: Value): string {
  return `<${typeOf(value).shortName} object>`;
}
