import type { MessageView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { focusContent } from '../../ui/focus.ts';
import { toastError } from '../../ui/toast.tsx';
import type { MessageDialogRequest } from './message-dialog.tsx';
import type { Transcript } from './transcript.ts';
import { continueReply, regenerate } from './turns-store.ts';
import type { Follow } from './use-follow.ts';

/** What a message's buttons do. All but `edit` and `againWithHint` show their own failures. */
export function messageCommands(
  sessionId: string,
  transcript: Transcript,
  follow: Follow,
  openDialog: (request: MessageDialogRequest) => void,
) {
  const again = (id: string) => {
    follow.resume();
    return regenerate(sessionId, id).catch(toastError);
  };
  return {
    again,
    againWithHint(id: string, hint: string) {
      follow.resume();
      return regenerate(sessionId, id, hint);
    },
    goOn(reply: MessageView) {
      follow.resume();
      focusContent();
      return continueReply(reply).catch(toastError);
    },
    openDialog,
    select(id: string) {
      follow.isFollowing.current = false;
      return unwrap(api.messages[':id'].select.$post({ param: { id } })).then(() => transcript.refresh(id), toastError);
    },
    rate: (id: string, rating: MessageView['rating']) =>
      unwrap(api.messages[':id'].rating.$put({ param: { id }, json: { rating } })).catch(toastError),
    async edit(id: string, text: string) {
      const edited = await unwrap(api.messages[':id'].edit.$post({ param: { id }, json: { text } }));
      if (edited.role === 'user') await again(edited.id);
    },
  };
}

export type MessageCommands = ReturnType<typeof messageCommands>;
