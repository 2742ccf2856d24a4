import type { Command } from 'commander';
import { action } from './declaration.js';
import { declare as declareRun } from './run.js';
import { verifyProjectCommand, withVerifyFlags } from './verify.js';

export function declare(program: Command): void {
  const project = program.command('project').description("run or verify a project, in EML's own spelling");
  declareRun(project);
  withVerifyFlags(project.command('verify'))
    .description("replay one project's sessions")
    .argument('[project]', 'the project folder (default: this folder)')
    .action(action(verifyProjectCommand));
}
