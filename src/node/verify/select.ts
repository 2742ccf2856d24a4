import type { Skipped } from '../../sessions/result.js';
import { visible } from '../../syntax/format-diagnostic.js';
import { InputError } from '../projects/files.js';
import { Discovery, type FoundSession, type Target } from './discover.js';

/** What the target holds under names that contain `filter`. Throws if that is no session. */
export function select(target: Target, filter = ''): { sessions: FoundSession[]; skipped: Skipped[] } {
  const discovery = new Discovery();
  const found = discovery.search(target);
  const skipped = discovery.skipped.filter(({ path }) => path.includes(filter));
  const sessions = found.filter(({ name }) => name.includes(filter));
  if (sessions.length > 0) return { sessions, skipped };
  const where = 'project' in target ? target.project : target.join(', ') || 'this folder';
  const message =
    found.length === 0
      ? `no sessions found in ${where}; eml-ts record NAME makes one`
      : `no sessions have "${filter}" in their name`;
  throw new InputError(
    [message, ...skipped.map(({ path, reason }) => visible(`skipped ${path}: ${reason}`))].join('\n'),
  );
}
