import * as vscode from 'vscode';
import { emlTs } from './command.js';

export const LAUNCH = { type: 'eml', request: 'launch' } as const;

export function registerDebugger(): vscode.Disposable[] {
  const { command, args, options } = emlTs('dap');
  return [
    vscode.debug.registerDebugAdapterDescriptorFactory(LAUNCH.type, {
      createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(command, args, options),
    }),
    vscode.debug.registerDebugConfigurationProvider(LAUNCH.type, { resolveDebugConfiguration }),
  ];
}

/** F5 with no `launch.json` gives an empty configuration, and debugs the file in view. */
function resolveDebugConfiguration(
  folder: vscode.WorkspaceFolder | undefined,
  given: vscode.DebugConfiguration,
): vscode.DebugConfiguration {
  return {
    cwd: folder?.uri.fsPath,
    // The program's input and output are there.
    internalConsoleOptions: 'openOnSessionStart',
    ...given,
    ...(!given.request && { ...LAUNCH, name: 'Debug this file', program: '${file}' }),
  };
}
