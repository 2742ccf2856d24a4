/** The builtins and modules of extensions, compiled where they are written in EML. */
import { compileProgram, type Executable } from '../resolve/executable.js';
import { isError } from '../syntax/diagnostic.js';
import { formatDiagnostic } from '../syntax/format-diagnostic.js';
import type { Grammar } from '../syntax/grammar.js';
import { Source } from '../syntax/source.js';
import { ExtensionError } from './extension-error.js';
import type { BuiltinDefinition, Extension, HostBuiltin, ModuleDefinition } from './extension.js';

/** One that is written in EML is what its program binds to its name. */
export type SuppliedBuiltin = HostBuiltin | { readonly program: Executable };

/** A builtin or a module, with its program if it is written in EML, and else with any Python that it was given. */
export interface Supply {
  readonly kind: 'builtins' | 'modules';
  readonly name: string;
  readonly program?: Executable;
  readonly python?: string;
}

/** What is written in EML can use the builtins and modules that were listed before it. */
export class Supplies {
  readonly builtins = new Map<string, SuppliedBuiltin>();
  readonly modules = new Map<string, ModuleDefinition>();
  readonly inOrder: Supply[] = [];

  constructor(
    extensions: readonly Extension[],
    private readonly grammar: Grammar,
  ) {
    for (const { name: owner, builtins = {}, modules = {} } of extensions) {
      for (const [name, builtin] of Object.entries(builtins)) this.addBuiltin(owner, name, builtin);
      for (const [name, module] of Object.entries(modules)) this.addModule(owner, name, module);
    }
  }

  private addBuiltin(owner: string, name: string, builtin: BuiltinDefinition): void {
    if (!('source' in builtin)) {
      this.builtins.set(name, builtin);
      this.inOrder.push({ kind: 'builtins', name, python: builtin.python });
      return;
    }
    const program = this.compile(`a builtin of the extension '${owner}'`, name, builtin.source);
    if (!program.entry.declaredNames.has(name)) {
      throw new ExtensionError(
        `in the extension '${owner}', the source of the builtin '${name}' does not define it`,
      );
    }
    this.builtins.set(name, { program });
    this.inOrder.push({ kind: 'builtins', name, program });
  }

  private addModule(owner: string, name: string, module: ModuleDefinition): void {
    if ('source' in module) {
      const program = this.compile(`a module of the extension '${owner}'`, name, module.source);
      this.inOrder.push({ kind: 'modules', name, program });
    } else {
      this.inOrder.push({ kind: 'modules', name, python: module.python });
    }
    this.modules.set(name, module);
  }

  private compile(description: string, name: string, text: string): Executable {
    const { program, diagnostics } = compileProgram(
      new Source(`${name}.eml`, text),
      (imported) => sourceOfModule(this.modules, imported),
      { grammar: this.grammar },
    );
    if (program) return program;
    const errors = diagnostics.filter(isError).map((error) => formatDiagnostic(error));
    throw new ExtensionError(`${description} does not compile:\n${errors.join('\n')}`);
  }
}

export function sourceOfModule(
  modules: ReadonlyMap<string, ModuleDefinition>,
  name: string,
): Source | undefined {
  const module = modules.get(name);
  return module && 'source' in module ? new Source(`${name}.eml`, module.source) : undefined;
}
