import { create } from 'zustand';
import type { LearnedFact } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { onChange } from '../../client/pushes.ts';

interface Learned {
  sessionId?: string;
  byMessage: ReadonlyMap<string, LearnedFact[]>;
  request?: symbol;
  unsubscribe?: () => void;
}

/** What was learned in the conversation on show, shared by the notes under all of its messages. */
export const useLearned = create<Learned>(() => ({ byMessage: new Map() }));

async function load(sessionId: string): Promise<void> {
  const request = Symbol();
  useLearned.setState({ request });
  // The notes are an aside: a failure leaves them out until the next change, and the chat shows its own.
  const { facts } = await unwrap(api.sessions[':id'].memories.$get({ param: { id: sessionId }, query: {} })).catch(
    () => ({ facts: [] }),
  );
  if (useLearned.getState().request !== request) return;
  useLearned.setState({ byMessage: Map.groupBy(facts, ({ messageId }) => messageId) });
}

/** Keeps the store on this conversation until it is called with another. */
export function followLearning(sessionId: string): void {
  const before = useLearned.getState();
  if (before.sessionId === sessionId) return;
  before.unsubscribe?.();
  useLearned.setState({ sessionId, byMessage: new Map(), unsubscribe: onChange(['memories'], () => load(sessionId)) });
  void load(sessionId);
}
