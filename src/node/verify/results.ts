/** From verified sessions, which end in any order, to results in the order of the report. */
import { resultOf, type Decision, type SessionResult } from '../../sessions/result.js';
import type { FoundSession } from './discover.js';
import { accept, refuse, type Proposal } from './update.js';
import type { VerifiedSession } from './verify-session.js';

/** What a report may say of a session beside its result. */
export interface SessionFacts {
  readonly session: FoundSession;
  readonly seconds: number;
}

export type Reviewer = (proposal: Proposal) => Promise<Decision>;

export interface Policy {
  readonly strict: boolean;
  /** Without one, every proposal is accepted. */
  readonly review: Reviewer | undefined;
  readonly onResult: (result: SessionResult, facts: SessionFacts) => void;
}

export class Results {
  readonly all: SessionResult[] = [];
  private readonly waiting = new Map<number, VerifiedSession & SessionFacts>();
  private settling = Promise.resolve();

  constructor(private readonly policy: Policy) {}

  add(index: number, verified: VerifiedSession & SessionFacts): void {
    this.waiting.set(index, verified);
  }

  /** Settles the sessions whose turn has come, one at a time. */
  settle(): Promise<void> {
    return (this.settling = this.settling.then(async () => {
      for (let next; (next = this.waiting.get(this.all.length));) {
        this.waiting.delete(this.all.length);
        const { session, seconds, problems, proposal } = next;
        const result = proposal ? await this.decide(proposal) : resultOf(session.name, problems);
        this.all.push(result);
        this.policy.onResult(result, { session, seconds });
      }
    }));
  }

  private async decide(proposal: Proposal): Promise<SessionResult> {
    const { strict, review } = this.policy;
    if (strict && proposal.gained) return refuse(proposal);
    if (!review) return accept(proposal);
    const decision = await review(proposal);
    const result = decision === 'accepted' ? accept(proposal) : resultOf(proposal.name, proposal.problems);
    return { ...result, review: decision };
  }
}
