/** Bun and Deno offer Node's modules, but not its hold on V8. */
export const IS_NODE = !('bun' in process.versions || 'deno' in process.versions);
