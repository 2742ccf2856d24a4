/** The Debug Adapter Protocol, for one run of one program. */
import {
  DebugSession,
  Event,
  ExitedEvent,
  InitializedEvent,
  OutputEvent,
  Response,
  TerminatedEvent,
} from '@vscode/debugadapter';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { EmlError } from '../../../embed/error.js';
import { formatError } from '../../../embed/format-error.js';
import { Refusal, type Breakpoint, type Stop } from '../../../tools/debug/types.js';
import { extensionsFor } from '../../projects/extensions.js';
import { Debuggee } from './debuggee.js';
import { evaluate, exceptionInfo, scopes, stackTrace, variables, type Origin } from './inquiries.js';
import { enterLaunch, type LaunchArguments } from './launch.js';
import { placeBreakpoints } from './source-breakpoints.js';

const THREAD_ID = 1;
const UNCAUGHT = 'uncaught';
const TERMINATION = new Error('the editor has ended the program');

const CAPABILITIES: Dap.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsConditionalBreakpoints: true,
  supportsHitConditionalBreakpoints: true,
  supportsLogPoints: true,
  supportsEvaluateForHovers: true,
  supportsExceptionInfoRequest: true,
  supportsDelayedStackTraceLoading: true,
  supportsTerminateRequest: true,
  exceptionBreakpointFilters: [{ filter: UNCAUGHT, label: 'Uncaught exceptions', default: true }],
};

export class Adapter extends DebugSession {
  private readonly debuggee = new Debuggee({
    onOutput: (category, text) => this.sendEvent(new OutputEvent(text, category)),
    onStop: (stop) => this.announce(stop),
  });
  private origin: Origin = { line: 1, column: 1 };
  private program: string | undefined;
  private isDebugging = true;
  private lastBreakpointId = 0;
  /** The program starts when both are done, in either order. */
  private readonly awaited = new Set(['launch', 'configurationDone']);
  private isOver = false;

  /** Each gives the body of its response, or throws. */
  private readonly handlers: Readonly<Record<string, (args: never) => unknown>> = {
    initialize: (args) => this.initialize(args),
    launch: (args) => this.launch(args),
    setBreakpoints: (args) => this.setBreakpoints(args),
    setExceptionBreakpoints: ({ filters }: Dap.SetExceptionBreakpointsArguments) =>
      this.debuggee.tell((controls) =>
        controls.setStopsAtFailure(this.isDebugging && filters.includes(UNCAUGHT)),
      ),
    configurationDone: () => this.startAfter('configurationDone'),
    threads: () => ({ threads: [{ id: THREAD_ID, name: 'main' }] }),
    continue: () => {
      this.debuggee.resume();
      return { allThreadsContinued: true };
    },
    next: () => this.debuggee.resume('over'),
    stepIn: () => this.debuggee.resume('in'),
    stepOut: () => this.debuggee.resume('out'),
    pause: () => this.debuggee.tell((controls) => controls.pause('pause')),
    stackTrace: (args) => stackTrace(this.debuggee, args, this.origin),
    scopes: (args) => scopes(this.debuggee, args),
    variables: (args) => variables(this.debuggee, args),
    evaluate: (args) => evaluate(this.debuggee, args),
    exceptionInfo: () => exceptionInfo(this.debuggee),
    terminate: () => this.finish(),
    disconnect: () => {
      this.finish();
      this.shutdown();
    },
  };

  /** `extensions` are as `--extension` names them. */
  constructor(private readonly extensions: readonly string[]) {
    super();
  }

  /** The library's own dispatch would answer a request that is not supported with success. */
  protected override dispatchRequest(request: Dap.Request): void {
    void this.answer(request).then((response) => this.sendResponse(response));
  }

  private async answer(request: Dap.Request): Promise<Dap.Response> {
    const { command } = request;
    const response: Dap.Response = new Response(request);
    try {
      if (!Object.hasOwn(this.handlers, command)) throw new Refusal(`'${command}' is not supported`);
      return { ...response, body: await this.handlers[command]((request.arguments ?? {}) as never) };
    } catch (error) {
      const message = reasonOf(error);
      const shown = {
        id: 1,
        format: '{_message}',
        variables: { _message: message },
        showUser: command === 'launch',
      };
      return { ...response, success: false, message, body: { error: shown } };
    }
  }

  private initialize({
    linesStartAt1 = true,
    columnsStartAt1 = true,
    pathFormat = 'path',
  }: Dap.InitializeRequestArguments): Dap.Capabilities {
    if (pathFormat !== 'path') throw new Refusal('files must be named by their paths');
    this.origin = { line: Number(linesStartAt1), column: Number(columnsStartAt1) };
    setImmediate(() => this.sendEvent(new InitializedEvent()));
    return CAPABILITIES;
  }

  private async launch(given: LaunchArguments): Promise<void> {
    if (this.program !== undefined) throw new Refusal('a program has been launched already');
    const launch = enterLaunch(given, this.extensions);
    this.program = launch.program;
    this.isDebugging = !given.noDebug;
    await this.debuggee.load(launch);
    if (!this.isDebugging) this.debuggee.tell((controls) => controls.setStopsAtFailure(false));
    else if (given.stopOnEntry) this.debuggee.tell((controls) => controls.pause('entry'));
    this.startAfter('launch');
  }

  private async setBreakpoints({
    source: { path = '' },
    lines = [],
    breakpoints = lines.map((line) => ({ line })),
  }: Dap.SetBreakpointsArguments): Promise<Dap.SetBreakpointsResponse['body']> {
    const shift = 1 - this.origin.line;
    const wanted = breakpoints.map((each) => ({
      ...each,
      id: ++this.lastBreakpointId,
      line: each.line + shift,
    }));
    const placed: (Breakpoint | string)[] = await extensionsFor(this.extensions, this.program ?? path)
      .then((extensions) => placeBreakpoints(path, wanted, extensions))
      .catch((error: unknown) => wanted.map(() => reasonOf(error)));
    const set = placed.filter((each) => typeof each !== 'string');
    this.debuggee.tell((controls) => controls.setBreakpoints(path, this.isDebugging ? set : []));
    return {
      breakpoints: placed.map((each) =>
        typeof each === 'string'
          ? { verified: false, message: each }
          : { verified: true, id: each.id, line: each.line - shift },
      ),
    };
  }

  /** It waits a turn, for the response and for breakpoints that were sent along. */
  private startAfter(request: string): void {
    if (this.awaited.delete(request) && this.awaited.size === 0) setImmediate(() => void this.run());
  }

  private async run(): Promise<void> {
    const status = await this.debuggee.run().catch((error: unknown) => {
      if (error !== TERMINATION) this.sendEvent(new OutputEvent(`${reasonOf(error)}\n`, 'stderr'));
      return 1;
    });
    if (!this.isOver) this.sendEvent(new ExitedEvent(status));
    this.finish();
  }

  private finish(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.debuggee.end(TERMINATION);
    setImmediate(() => this.sendEvent(new TerminatedEvent()));
  }

  private announce({ reason, breakpointIds, failure }: Stop): void {
    const body: Dap.StoppedEvent['body'] = {
      reason,
      threadId: THREAD_ID,
      allThreadsStopped: true,
      hitBreakpointIds: reason === 'breakpoint' ? breakpointIds?.slice() : undefined,
      text: failure && `${failure.type}: ${failure.message}`,
    };
    this.sendEvent(new Event('stopped', body));
  }
}

function reasonOf(error: unknown): string {
  return error instanceof EmlError ? formatError(error).trimEnd() : (error as Error).message;
}
