import { currentPreferences, switchCompanion } from '../../app/basics.ts';
import { useNavigation } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { onPush } from '../../client/pushes.ts';
import { t } from '../../language/words.ts';
import { toast, toastError } from '../../ui/toast.tsx';
import { jumpToMessage, slotOf, useSessions } from '../sessions/sessions-store.ts';

const currentUserId = () => currentPreferences()?.userId;

/** Goes to the check-in that waits for an answer, whichever companion sent it. */
export async function openCheckIn(): Promise<void> {
  try {
    const { unanswered } = await unwrap(api['check-ins'].$get({ query: { userId: currentUserId() } }));
    if (!unanswered) return;
    const { sessionId, messageId } = unanswered;
    const { session } = await unwrap(api.session.messages.$get({ query: { sessionId, limit: '1' } }));
    await switchCompanion(session.personaKey);
    await jumpToMessage(sessionId, messageId);
  } catch (thrown) {
    toastError(thrown);
  }
}

export function announceCheckIns(): void {
  onPush((event) => {
    if (event.type !== 'check-in' || event.userId !== currentUserId()) return;
    const { openIds, temporaryId } = useSessions.getState();
    const isInView =
      useNavigation.getState().screen === 'chat' &&
      currentPreferences()?.personaKey === event.personaKey &&
      openIds[slotOf(event)] === event.sessionId &&
      !temporaryId;
    if (!isInView) toast(t('care.checkedIn', { name: event.name }), { label: t('common.open'), run: openCheckIn });
  });
}
