// An editor's side of the Language Server Protocol, spoken to the built command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';

const COMMAND = join(import.meta.dirname, '..', '..', 'dist', 'eml-ts.cjs');

export class LanguageClient {
  #version = 0;
  #waiting = new Map();

  /** Files are named relative to `folder`. */
  constructor(folder, args = []) {
    this.folder = folder;
    this.process = spawn(process.execPath, [COMMAND, 'lsp', ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.connection = createMessageConnection(
      new StreamMessageReader(this.process.stdout),
      new StreamMessageWriter(this.process.stdin),
    );
    this.connection.onNotification('textDocument/publishDiagnostics', (published) =>
      this.#waiting.get(published.uri)?.(published),
    );
    this.connection.listen();
  }

  async initialize() {
    const result = await this.connection.sendRequest('initialize', {
      processId: null,
      rootUri: null,
      capabilities: {},
    });
    await this.connection.sendNotification('initialized', {});
    return result;
  }

  uri(name) {
    return name.includes(':') ? name : pathToFileURL(join(this.folder, name)).href;
  }

  /** The next diagnostics of the file, or those of this version of it. */
  diagnostics(name, version) {
    return new Promise((resolve) => {
      this.#waiting.set(this.uri(name), (published) => {
        if (version === undefined || published.version === version) resolve(published.diagnostics);
      });
    });
  }

  /** Gives the diagnostics, as `change` does. */
  open(name, text) {
    return this.#send('didOpen', name, { languageId: 'eml', text });
  }

  change(name, ...contentChanges) {
    return this.#send('didChange', name, {}, { contentChanges });
  }

  ask(method, name, params) {
    return this.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: this.uri(name) },
      ...params,
    });
  }

  /** Gives the exit status. */
  async shutDown() {
    const exit = once(this.process, 'exit');
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    const [status] = await exit;
    this.connection.dispose();
    return status;
  }

  #send(method, name, document, params) {
    const version = ++this.#version;
    const diagnostics = this.diagnostics(name, version);
    void this.connection.sendNotification(`textDocument/${method}`, {
      textDocument: { uri: this.uri(name), version, ...document },
      ...params,
    });
    return diagnostics;
  }
}
