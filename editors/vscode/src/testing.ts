/** The Testing view: a test for each session, under its folder. */
import { basename } from 'node:path';
import * as vscode from 'vscode';
import { LAUNCH } from './debugging.js';
import { messageFor } from './messages.js';
import { findSessions, SESSION_FILES, verify, type Session } from './sessions.js';

interface Test {
  readonly item: vscode.TestItem;
  readonly session: Session;
}

export function registerSessions(): vscode.Disposable[] {
  const controller = vscode.tests.createTestController('eml', 'EML sessions');
  let tests: Test[] = [];
  const refresh = async (): Promise<void> => void (tests = list(controller, await findSessions()));
  const chosenBy = ({ include, exclude = [] }: vscode.TestRunRequest): Test[] =>
    tests.filter(({ item }) => (!include || isAmong(item, include)) && !isAmong(item, exclude));
  controller.refreshHandler = refresh;
  void refresh();
  controller.createRunProfile('Verify', vscode.TestRunProfileKind.Run, (request, token) =>
    replay(controller.createTestRun(request), chosenBy(request), token),
  );
  controller.createRunProfile('Debug', vscode.TestRunProfileKind.Debug, (request) =>
    debug(chosenBy(request)),
  );
  const watcher = vscode.workspace.createFileSystemWatcher(SESSION_FILES);
  return [controller, watcher, watcher.onDidCreate(refresh), watcher.onDidDelete(refresh)];
}

function isAmong({ id, parent }: vscode.TestItem, items: readonly vscode.TestItem[]): boolean {
  return items.some((item) => item.id === id || item.id === parent?.id);
}

function list(controller: vscode.TestController, sessions: readonly Session[]): Test[] {
  const folders = new Map<string, vscode.TestItem>();
  const tests = sessions.map((session) => {
    const { name, folder, file } = session;
    const parent =
      folders.get(folder) ?? controller.createTestItem(folder, vscode.workspace.asRelativePath(folder));
    const item = controller.createTestItem(file, name, vscode.Uri.file(file));
    folders.set(folder, parent);
    parent.children.add(item);
    return { item, session };
  });
  controller.items.replace([...folders.values()]);
  return tests;
}

async function replay(
  run: vscode.TestRun,
  tests: readonly Test[],
  token: vscode.CancellationToken,
): Promise<void> {
  const cancellation = new AbortController();
  token.onCancellationRequested(() => cancellation.abort());
  for (const { item } of tests) run.enqueued(item);
  for (const folder of new Set(tests.map(({ session }) => session.folder))) {
    const together = tests.filter(({ session }) => session.folder === folder);
    await replayTogether(run, together, cancellation.signal);
  }
  run.end();
}

async function replayTogether(
  run: vscode.TestRun,
  tests: readonly Test[],
  signal: AbortSignal,
): Promise<void> {
  for (const { item } of tests) run.started(item);
  try {
    const results = await verify(
      tests.map(({ session }) => session),
      signal,
    );
    for (const { item, session } of tests) {
      const result = results.find(({ name }) => basename(name) === session.name);
      if (!result) run.skipped(item);
      else if (result.passed) run.passed(item);
      else
        run.failed(
          item,
          result.problems.map((problem) => messageFor(session, problem)),
        );
    }
  } catch (error) {
    const message = new vscode.TestMessage((error as Error).message);
    if (!signal.aborted) for (const { item } of tests) run.errored(item, message);
  }
}

/** Of several, the user picks one. */
async function debug(tests: readonly Test[]): Promise<void> {
  const choices = tests.map(({ session }) => ({
    label: vscode.workspace.asRelativePath(session.file),
    session,
  }));
  const choice = choices.length === 1 ? choices[0] : await vscode.window.showQuickPick(choices);
  if (!choice) return;
  const { name, file, program } = choice.session;
  const folder = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(file));
  await vscode.debug.startDebugging(folder, { ...LAUNCH, name, program, input: file });
}
