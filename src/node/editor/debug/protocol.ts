/** What the adapter and its worker offer each other. Each calls the other's functions through the supervisor. */
import type {
  Breakpoint,
  FrameView,
  Page,
  ScopeView,
  Step,
  Stop,
  ValueView,
  VariableView,
} from '../../../tools/debug/types.js';

export interface Launch {
  /** The entry file, as an absolute path. */
  readonly program: string;
  /** A session's `.in`. */
  readonly input?: string;
  readonly args?: readonly string[];
  /** The folder that `open` may use. */
  readonly files?: string;
  /** As `--extension` names them. */
  readonly extensions: readonly string[];
}

/** The worker's side. These can be called only while it waits in one of the `Editor`'s functions. */
export interface Controls {
  setBreakpoints(path: string, breakpoints: readonly Breakpoint[]): void;
  setStopsAtFailure(stops: boolean): void;
  pause(reason: 'entry' | 'pause'): void;
  stack(start?: number, count?: number): { frames: FrameView[]; total: number };
  scopes(frameId: number): ScopeView[];
  variables(reference: number, page: Page): VariableView[];
  evaluate(text: string, frameId?: number): ValueView;
  peek(text: string, frameId?: number): ValueView;
}

/** The adapter's side, which uses the controls before it returns. */
export interface Editor {
  attend(controls: Controls): void;
  stopped(controls: Controls, stop: Stop): Step | undefined;
  /** Gives `undefined` at the end of the input, and `false` if there is something to attend to first. */
  readLine(): string | undefined | false;
  log(text: string): void;
}

/** The same functions as the main thread has them. */
export type Async<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (
        ...args: { [Index in keyof Args]: Args[Index] extends Controls ? Async<Controls> : Args[Index] }
      ) => Promise<Result>
    : never;
};
