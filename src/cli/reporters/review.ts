/** The dialogue of `verify --review`. */
import { createInterface } from 'node:readline';
import { isTerminal, STDIN, writeAll } from '../../node/streams/descriptors.js';
import type { Proposal } from '../../node/verify/update.js';
import { diffLines, indented, problemLines } from '../../sessions/format-result.js';
import type { Decision } from '../../sessions/result.js';
import { visible } from '../../syntax/format-diagnostic.js';
import { coloursFor } from './colours.js';

const QUESTION = '[a]ccept, [r]eject or [s]kip? ';
const ANSWERS: readonly (readonly [RegExp, Decision])[] = [
  [/^(a|accept|y|yes)$/i, 'accepted'],
  [/^(r|reject|n|no)$/i, 'rejected'],
  [/^(s|skip)$/i, 'skipped'],
];

/** Reads its answers from standard input, a line each. When that ends, the rest is skipped. */
export class Review {
  private readonly reader = createInterface({ input: process.stdin, terminal: false });
  private readonly lines: AsyncIterator<string, undefined> = this.reader[Symbol.asyncIterator]();

  constructor(private readonly descriptor: number) {}

  readonly decide = async (proposal: Proposal): Promise<Decision> => {
    writeAll(this.descriptor, this.describe(proposal));
    for (;;) {
      writeAll(this.descriptor, QUESTION);
      const { value: line } = await this.lines.next();
      if (line === undefined || !isTerminal(STDIN)) writeAll(this.descriptor, `${visible(line ?? '')}\n`);
      if (line === undefined) return 'skipped';
      const answer = ANSWERS.find(([pattern]) => pattern.test(line.trim()));
      if (answer) return answer[1];
    }
  };

  close(): void {
    this.reader.close();
  }

  private describe({ name, problems, diff, gained }: Proposal): string {
    const colours = coloursFor(this.descriptor);
    const lines = [
      ...problems.flatMap((problem) => problemLines({ ...problem, diff: undefined }, colours)),
      ...diffLines(diff, colours),
      ...(gained ? [colours.yellow(`the golden would gain ${visible(gained)}`)] : []),
    ];
    return `${colours.cyan('review')} ${visible(name)}\n${indented(lines)}`;
  }
}
