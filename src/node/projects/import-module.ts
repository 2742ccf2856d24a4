/** The command's bundle is compiled by `node:vm`, where `import()` is not to be had, so its loader lends its own. */
export function importModule(url: string): Promise<unknown> {
  return import(url);
}
