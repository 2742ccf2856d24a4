import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { emlTs } from './command.js';
import { registerDebugger } from './debugging.js';
import { registerSessions } from './testing.js';

export async function activate({ subscriptions }: vscode.ExtensionContext): Promise<void> {
  const projectFiles = vscode.workspace.createFileSystemWatcher('**/{*.eml,eml.json}');
  const client = new LanguageClient('eml', 'EML', emlTs('lsp'), {
    documentSelector: ['file', 'untitled'].map((scheme) => ({ scheme, language: 'eml' })),
    synchronize: { fileEvents: projectFiles },
  });
  subscriptions.push(projectFiles, client, ...registerDebugger(), ...registerSessions());
  await client.start();
}
