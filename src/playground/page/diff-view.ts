import { element } from './dom.js';

/** A line of a unified diff in its colour, or nothing if it shows no change. */
export function changedLine(line: string, indent = ''): HTMLElement | undefined {
  const className = line.startsWith(`${indent}+`) ? 'added' : line.startsWith(`${indent}-`) && 'removed';
  return className ? element('span', { className }, line) : undefined;
}
