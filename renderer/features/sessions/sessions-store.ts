import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Pair } from '../../app/basics.ts';
import { navigate } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { toastError } from '../../ui/toast.tsx';

interface Sessions {
  /** The conversation that each pair has open, by `slotOf`. It survives a reload. */
  openIds: Record<string, string | undefined>;
  /** The message that the chat should go to. Each jump is a new object. */
  target?: { sessionId: string; messageId: string };
  /** Set while a temporary chat is on show, and different for each one. */
  temporaryId?: string;
}

export const useSessions = create<Sessions>()(
  persist(() => ({ openIds: {} }), { name: 'rapport.open', partialize: ({ openIds }: Sessions) => ({ openIds }) }),
);

export const slotOf = ({ personaKey, userId }: Pair): string => JSON.stringify([personaKey, userId]);

/** With no id, the chat opens the pair's latest conversation. */
export function setOpen(pair: Pair, sessionId: string | undefined): void {
  useSessions.setState(({ openIds }) => ({ openIds: { ...openIds, [slotOf(pair)]: sessionId } }));
}

export function showConversation(pair: Pair, sessionId: string, messageId?: string): void {
  setOpen(pair, sessionId);
  useSessions.setState({
    temporaryId: undefined,
    target: messageId === undefined ? undefined : { sessionId, messageId },
  });
  navigate('chat');
}

/** The lock keeps two quick clicks, or two windows, from each making a conversation. */
function findOrCreate(pair: Pair, which: 'latest' | 'unused'): Promise<string> {
  return navigator.locks.request('rapport.new-conversation', async () => {
    const { sessions } = await unwrap(api.sessions.$get({ query: pair }));
    const found = sessions.find(({ started }) => which === 'latest' || !started);
    return (found ?? (await unwrap(api.sessions.create.$post({ json: { ...pair, greet: true } })))).id;
  });
}

export async function openLatest(pair: Pair): Promise<void> {
  const sessionId = await findOrCreate(pair, 'latest');
  if (!useSessions.getState().openIds[slotOf(pair)]) setOpen(pair, sessionId);
}

/** A conversation in which nothing has been said yet is used again. */
export function newConversation(pair: Pair): Promise<void> {
  return findOrCreate(pair, 'unused').then((sessionId) => showConversation(pair, sessionId), toastError);
}

export function startTemporaryChat(): void {
  useSessions.setState({ temporaryId: crypto.randomUUID() });
  navigate('chat');
}

/** Opens the chat at a message, on its branch, and highlights it. It never rejects: a failure is shown as a toast. */
export async function jumpToMessage(sessionId: string, messageId: string): Promise<void> {
  try {
    const { session, messages } = await unwrap(
      api.session.messages.$get({ query: { sessionId, around: messageId, limit: '1' } }),
    );
    if (messages[0]?.id !== messageId) await unwrap(api.messages[':id'].select.$post({ param: { id: messageId } }));
    showConversation(session, sessionId, messageId);
  } catch (thrown) {
    toastError(thrown);
  }
}
