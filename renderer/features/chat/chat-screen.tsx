import { useEffect, useState } from 'react';
import type { ProposalView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { useLoaded } from '../../client/queries.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { useConcern } from '../presence/concern.ts';
import { PresencePanel } from '../presence/presence-panel.tsx';
import { useRelationshipNow } from '../presence/use-relationship-now.ts';
import { openLatest, slotOf, useSessions } from '../sessions/sessions-store.ts';
import { ChatHeader } from './chat-header.tsx';
import { Conversation } from './conversation.tsx';
import { TemporaryChat } from './temporary-chat.tsx';

const NO_PROPOSALS: ProposalView[] = [];

function OpenLatest() {
  const pair = usePair();
  const { error, reload } = useLoaded(['open-latest', pair], () => openLatest(pair).then(() => null));
  return (
    <div className="m-auto max-w-md">
      <ErrorNotice error={error} onRetry={reload} />
    </div>
  );
}

export function ChatScreen() {
  const pair = usePair();
  const sessionId = useSessions(({ openIds }) => openIds[slotOf(pair)]);
  const temporaryId = useSessions((sessions) => sessions.temporaryId);
  const relationship = useRelationshipNow();
  const concern = useConcern(relationship.data);
  const [isThinking, setThinking] = useState(false);
  useEffect(() => () => void useSessions.setState({ temporaryId: undefined }), []);
  return (
    <>
      <div className="@container flex min-w-0 flex-1 flex-col">
        <ChatHeader view={relationship.data} isThinking={isThinking} isTemporary={temporaryId !== undefined} />
        {temporaryId && <TemporaryChat key={temporaryId} onBusy={setThinking} />}
        {!temporaryId && sessionId && (
          <Conversation
            key={sessionId}
            sessionId={sessionId}
            proposals={(!concern && relationship.data?.proposals) || NO_PROPOSALS}
            onBusy={setThinking}
          />
        )}
        {!temporaryId && !sessionId && <OpenLatest />}
      </div>
      <PresencePanel relationship={relationship} isThinking={isThinking} />
    </>
  );
}
