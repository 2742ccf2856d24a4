/** Starts the builds of dist/playground/. Each resolves to esbuild's result, with its metafile. */
export function buildPlayground() {
  return [];
}
