import { join } from 'node:path';

export interface Invocation {
  readonly command: string;
  readonly args: string[];
  readonly options: { readonly env: Record<string, string> };
}

/** The bundled `eml-ts`, on the editor's own Node, which on a desktop is Electron. */
export function emlTs(...words: string[]): Invocation {
  return {
    command: process.execPath,
    args: [join(__dirname, 'command', 'eml-ts.cjs'), ...words],
    options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } },
  };
}
