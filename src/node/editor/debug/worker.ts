/** The entry of the debugger's worker. */
import { Parent } from '../../worker/parent.js';
import { DebuggedRun } from './debugged-run.js';
import { prepare, type Prepared } from './prepare.js';
import type { Editor, Launch } from './protocol.js';

const parent = new Parent();
let prepared: Prepared;

void parent.serve({
  load: async (launch: Launch) => (prepared = await prepare(launch)).warnings,
  run: (editor: Editor) => new DebuggedRun(prepared, parent, editor).play(),
});
