import { notFound } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import type { PairQueue } from '../conversations/index.ts';
import type { ApprovalAnswer, ApprovalRequest } from './rules/tool-call.ts';

const PATIENCE_MS = 10 * 60_000;

/** The calls that wait for an answer over the API. They are here, not in a stream, so a page can reload and answer. */
export class Approvals {
  readonly #events: Events;
  readonly #queue: PairQueue;
  /** The signals of the turns in which a question went unanswered. */
  readonly #unattended = new WeakSet<AbortSignal>();
  readonly #waiting = new Map<string, { request: ApprovalRequest; settle: (answer: ApprovalAnswer) => void }>();

  constructor({ events, queue }: { events: Events; queue: PairQueue }) {
    this.#events = events;
    this.#queue = queue;
  }

  /**
   * No answer is a refusal, of the turn's later calls too. So is moving on: the pair's next message may be a crisis,
   * and must not wait behind a question.
   */
  async ask(request: ApprovalRequest, turn: AbortSignal): Promise<ApprovalAnswer> {
    const signal = AbortSignal.any([turn, this.#queue.holdsUpOthers(request.sessionId) ?? turn]);
    if (signal.aborted || this.#unattended.has(turn)) return 'refuse';
    const { promise, resolve: settle } = Promise.withResolvers<ApprovalAnswer>();
    const giveUp = () => {
      this.#unattended.add(turn);
      settle('refuse');
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    signal.addEventListener('abort', giveUp);
    this.#waiting.set(request.id, { request, settle });
    this.#events.changed('tools', {}, request.sessionId);
    try {
      return await promise;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
      this.#waiting.delete(request.id);
      this.#events.changed('tools', {}, request.sessionId);
    }
  }

  /** Oldest first, in one conversation or in all. */
  list(sessionId?: string): ApprovalRequest[] {
    const requests = [...this.#waiting.values()].map(({ request }) => request);
    return requests.filter((request) => request.sessionId === (sessionId ?? request.sessionId));
  }

  answer(id: string, answer: ApprovalAnswer): void {
    const waiting = this.#waiting.get(id);
    if (!waiting) throw notFound('waiting tool call', id);
    waiting.settle(answer);
  }
}
