import { create } from 'zustand';
import type { MessageView, SessionView } from '../../../core/contract.ts';
import { api, succeeded, unwrap } from '../../client/api.ts';
import { type ApiError, toApiError } from '../../client/api-error.ts';
import { lacksDownload } from '../../client/error-words.ts';
import { onPush } from '../../client/pushes.ts';
import { AS_STREAM, readReply, type Written } from '../../client/read-reply.ts';
import { toastError } from '../../ui/toast.tsx';

/** A reply that this window asked for. It is kept until the transcript has what the core stored. */
export interface LiveTurn {
  /** The message that Regenerate, Retry or Continue was pressed on. */
  againId?: string;
  ended?: boolean;
  error?: ApiError;
}

/** Both are by conversation, so a reply goes on while another is on show. Only `written` changes with each frame. */
export const useTurns = create<{
  turns: Record<string, LiveTurn | undefined>;
  written: Record<string, Written | undefined>;
}>(() => ({ turns: {}, written: {} }));

function setTurn(sessionId: string, turn: LiveTurn | undefined): void {
  useTurns.setState(({ turns }) => ({ turns: { ...turns, [sessionId]: turn } }));
}

function setWritten(sessionId: string, text: Written | undefined): void {
  useTurns.setState(({ written }) => ({ written: { ...written, [sessionId]: text } }));
}

export function clearTurn(sessionId: string): void {
  setTurn(sessionId, undefined);
  setWritten(sessionId, undefined);
}

/** Resolves once the core has accepted the request, and rejects if it refused. The reply goes on by itself. */
async function run(sessionId: string, request: Promise<Response>, againId?: string): Promise<void> {
  setWritten(sessionId, undefined);
  setTurn(sessionId, { againId });
  const response = await succeeded(request).catch((thrown) => {
    clearTurn(sessionId);
    throw thrown;
  });
  void readReply(response, (written) => setWritten(sessionId, written))
    .then(() => undefined, toApiError)
    .then((error) => {
      setTurn(sessionId, { againId, ended: true, error });
      if (error && lacksDownload(error)) answerAfterDownload(sessionId);
    });
}

/** It does not depend on the conversation being on show. If another model's download ends first, the wait begins again. */
function answerAfterDownload(sessionId: string): void {
  const stop = onPush((event) => {
    if (event.type !== 'download' || event.step !== 'done') return;
    stop();
    void answerWaiting(sessionId);
  });
}

/** Asks for a reply if the conversation still ends in a message that waits for the chat model, and nobody has asked. */
export async function answerWaiting(sessionId: string): Promise<void> {
  const page = await unwrap(api.session.messages.$get({ query: { sessionId, limit: '1' } })).catch(() => undefined);
  const last = page?.messages.at(-1);
  const turn = useTurns.getState().turns[sessionId];
  if (page?.answering || (turn && !turn.ended) || !last?.error || !lacksDownload(last.error)) return;
  await regenerate(sessionId, last.id).catch(toastError);
}

export function sendMessage({ id: sessionId, personaKey, userId }: SessionView, message: string): Promise<void> {
  return run(sessionId, api.chat.$post({ json: { sessionId, personaKey, userId, message } }, AS_STREAM));
}

/** Asks for another reply beside this one, or for a reply to this message of the user's. */
export function regenerate(sessionId: string, id: string, hint?: string): Promise<void> {
  return run(sessionId, api.messages[':id'].regenerate.$post({ param: { id }, json: { hint } }, AS_STREAM), id);
}

/** Asks for more of a reply. Its words stay on show until the stream, which begins with them, takes over. */
export function continueReply({ sessionId, id, text }: MessageView): Promise<void> {
  const accepted = run(sessionId, api.messages[':id'].continue.$post({ param: { id } }, AS_STREAM), id);
  setWritten(sessionId, { text, thought: '', tools: [] });
  return accepted;
}
