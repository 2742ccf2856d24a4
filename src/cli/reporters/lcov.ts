import type { ModuleCoverage } from '../../sessions/result.js';

export function formatLcov(modules: readonly ModuleCoverage[]): string {
  const records = modules.flatMap(({ path, lines }) => [
    `SF:${path}`,
    ...lines.map(({ line, hits }) => `DA:${line},${hits}`),
    `LF:${lines.length}`,
    `LH:${lines.filter(({ hits }) => hits > 0).length}`,
    'end_of_record',
  ]);
  return records.map((line) => `${line}\n`).join('');
}
