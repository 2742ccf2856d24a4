export {
  EmlError,
  type ErrorKind,
  type ExceptionInfo,
  type Place,
  type TracebackFrame,
} from './embed/error.js';
export type { FilesInMemory } from './embed/files.js';
export type { FileContent, FileSystem } from './runtime/files/file-system.js';
export { formatError } from './embed/format-error.js';
export type { Convert } from './embed/crossing/convert.js';
export { freeze } from './embed/crossing/freeze.js';
export type { Frozen } from './embed/crossing/frozen.js';
export { EmlHandle } from './embed/crossing/handle.js';
export { hostObject, type HostObject, type HostObjectOptions } from './embed/crossing/host-object.js';
export type { ScriptFunction } from './embed/host-values.js';
export { Interpreter } from './embed/interpreter.js';
export { DEFAULT_LIMITS } from './embed/limits.js';
export type { CompileOptions, InterpreterOptions, Modules, RunOptions } from './embed/options.js';
export { compile, run, type RunResult, type Script } from './embed/script.js';
export { ExtensionError } from './extensions/extension-error.js';
export type * from './extensions/extension.js';
export type { Limits } from './runtime/host.js';
export type { Diagnostic } from './syntax/diagnostic.js';
export * from './tools/api.js';
export * from './sessions/api.js';
export type { AsyncRunOptions, Globals, HostModules } from './embed/options.js';
export { runAsync, type AsyncRunResult, type CompiledScript } from './embed/script.js';
