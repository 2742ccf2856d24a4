/** CPython, as a second opinion on a session. */
import { execFile, type ExecFileException } from 'node:child_process';
import type { Conditions } from '../../sessions/conditions.js';
import { sessionLimits } from '../../sessions/limits.js';
import { withEnding, type Ending } from '../../sessions/ending.js';
import { InputError, kindOf } from '../projects/files.js';
import { inTemporaryFolder } from '../projects/folder-copy.js';
import type { Projection } from './job.js';
import { PYTHON_DRIVER } from './python-driver.js';

const WANTED_VERSION = '3.14';
const USUAL_COMMANDS = [`python${WANTED_VERSION}`, 'python3', 'python'];
/** For starting Python and its imports, which the timeout does not count. */
const START_MS = 5000;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MAX_BYTES_PER_CHARACTER = 3;
/** Makes UTF-8 the encoding that `open` starts with. */
const UTF8_FILES = process.platform === 'win32' ? { PYTHONUTF8: '1' } : { LC_ALL: 'C.UTF-8' };

export interface PythonRequest {
  readonly projection: Projection;
  readonly typed: readonly string[];
  readonly conditions?: Conditions;
  readonly golden: string | undefined;
  readonly timeoutMs: number;
}

/** The screen, or why there is none. */
export type PythonRun = { readonly screen: string } | { readonly failure: string };

interface Finished {
  readonly error: ExecFileException | null;
  readonly stdout: string;
  readonly stderr: string;
}

export class Python {
  private constructor(
    private readonly command: string,
    private readonly version: string,
  ) {}

  /** Without a command, it is `EML_PYTHON`, or else the first of the usual names that works. */
  static async find(command = process.env.EML_PYTHON): Promise<Python> {
    const candidates = command ? [command] : USUAL_COMMANDS;
    for (const candidate of candidates) {
      const probe = 'import sys; print("Python %d.%d" % sys.version_info[:2])';
      const { stdout } = await execute(candidate, probe, '', { timeout: 6 * START_MS });
      const version = /^Python (\d+\.\d+)\r?$/m.exec(stdout)?.[1];
      if (version) return new Python(candidate, version);
    }
    throw new InputError(
      `cannot run Python: tried ${candidates.join(', ')}. ` +
        `Name CPython ${WANTED_VERSION} with --python COMMAND, or in EML_PYTHON`,
    );
  }

  get warning(): string | undefined {
    if (this.version === WANTED_VERSION) return undefined;
    return `${this.command} is Python ${this.version}, and EML follows ${WANTED_VERSION}, so some screens may differ`;
  }

  replay(request: PythonRequest, hashSeed: number): Promise<PythonRun> {
    const files = request.conditions?.files;
    const replayIn = (folder?: string): Promise<PythonRun> => this.replayIn(folder, request, hashSeed);
    return files ? inTemporaryFolder(files, replayIn) : replayIn();
  }

  private async replayIn(
    folder: string | undefined,
    { projection, typed, conditions, golden, timeoutMs }: PythonRequest,
    hashSeed: number,
  ): Promise<PythonRun> {
    const request = JSON.stringify({ ...projection, typed, seed: 0, args: [], ...conditions, files: folder });
    const { error, stdout, stderr } = await execute(this.command, PYTHON_DRIVER, request, {
      env: {
        ...process.env,
        PYTHONHASHSEED: String(hashSeed),
        PYTHONDONTWRITEBYTECODE: '1',
        ...(folder && UTF8_FILES),
      },
      timeout: Math.min(Math.ceil(timeoutMs) + START_MS, LONGEST_TIMER_MS),
      maxBuffer: MAX_BYTES_PER_CHARACTER * sessionLimits(timeoutMs, golden).outputChars,
    });
    const lastLine = stderr.trimEnd().split('\n').at(-1) ?? '';
    if (error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return { failure: 'printed too much' };
    if (error?.killed) return { failure: `timed out after ${timeoutMs / 1000} s` };
    if (error || !/^(null|\{.*\})$/.test(lastLine))
      return { failure: `failed (${error?.signal ?? error?.code ?? 'no result'}): ${lastLine}` };
    const ending = JSON.parse(lastLine) as Ending | null;
    return { screen: ending ? withEnding(stdout, ending) : stdout };
  }
}

/** A command is the path of a file, or words such as `py -3.14`. No shell reads it. */
function execute(
  command: string,
  script: string,
  input: string,
  options: { timeout: number; env?: NodeJS.ProcessEnv; maxBuffer?: number },
): Promise<Finished> {
  const [file, ...args] = kindOf(command) === 'file' ? [command] : (command.match(/\S+/g) ?? [command]);
  return new Promise((resolve) => {
    const child = execFile(
      file,
      [...args, '-c', script],
      { ...options, killSignal: 'SIGKILL' },
      (error, stdout, stderr) => resolve({ error, stdout, stderr }),
    );
    // A Python that ends before it has read its input is reported by how it ended.
    child.stdin?.on('error', () => undefined).end(input);
  });
}
