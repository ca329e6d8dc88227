import { notFound } from '../base/errors.ts';
import type { Events } from '../base/events.ts';
import type { ApprovalAnswer, ApprovalRequest } from '../mind/tools/tool-call.ts';

/** A pair's other turns wait behind this one, so a question that nobody sees must end. */
const PATIENCE_MS = 10 * 60_000;

/** The calls that wait for an answer over the API. They are here, not in a stream, so a page can reload and answer. */
export class Approvals {
  readonly #events: Events;
  readonly #waiting = new Map<string, { request: ApprovalRequest; settle: (answer: ApprovalAnswer) => void }>();

  constructor(events: Events) {
    this.#events = events;
  }

  /** No answer is a refusal. */
  async ask(request: ApprovalRequest, signal: AbortSignal): Promise<ApprovalAnswer> {
    const { promise, resolve: settle } = Promise.withResolvers<ApprovalAnswer>();
    const giveUp = () => settle('refuse');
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
