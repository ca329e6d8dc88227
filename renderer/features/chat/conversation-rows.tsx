import { GitBranch } from 'lucide-react';
import type { MessagePage, ProposalView } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { daysAgo } from '../../ui/format.ts';
import { ReplyBubble } from './bubbles.tsx';
import type { MessageCommands } from './message-commands.ts';
import { LIVE_ROW_ID, type Row } from './message-list.tsx';
import { ProposalCard } from './proposal-card.tsx';
import { StoredMessageView } from './stored-message.tsx';
import { type LiveTurn, useTurns } from './turns-store.ts';
import type { LastFailure } from './use-transcript.ts';

interface Scene {
  page: MessagePage;
  turn: LiveTurn | undefined;
  lastFailure: LastFailure | undefined;
  focusId: string | undefined;
  proposals: ProposalView[];
  commands: MessageCommands;
}

function LiveReply({ sessionId }: { sessionId: string }) {
  return <ReplyBubble isLive speaker={useCompanion()} {...useTurns(({ written }) => written[sessionId])} />;
}

/** A reply that is being written again gives way, with all after it, to the new one. */
function whatShows({ messages, answering, hasLater }: MessagePage, turn: LiveTurn | undefined) {
  const place = messages.findIndex(({ id, role }) => id === turn?.againId && role === 'companion');
  if (place >= 0) return { messages: messages.slice(0, place), isWriting: true, reachesEnd: true };
  const isStoredAlready = turn !== undefined && messages.at(-1)?.role === 'companion';
  return { messages, isWriting: answering && !isStoredAlready && !hasLater, reachesEnd: !hasLater };
}

/** The messages, then whatever stands at the end of the conversation. */
export function conversationRows({ page, turn, lastFailure, focusId, proposals, commands }: Scene): Row[] {
  const { messages, isWriting, reachesEnd } = whatShows(page, turn);
  const { session, otherBranch, hasEarlier } = page;
  const isBusy = turn !== undefined || page.answering;
  const unansweredId = messages.at(-1)?.role === 'user' ? messages.at(-1)?.id : undefined;
  const rows: Row[] = messages.map((message, index) => {
    const previous = messages[index - 1];
    const draw = () => (
      <StoredMessageView
        key={message.alternatives[0]}
        {...{ message, commands, isBusy }}
        isAnswer={message.role === 'companion' && (previous ? previous.role === 'user' : hasEarlier)}
        isLast={reachesEnd && index === messages.length - 1}
        isFocus={message.id === focusId}
        startsDay={previous ? daysAgo(previous.at) !== daysAgo(message.at) : session.started && !hasEarlier}
        lastFailure={lastFailure && (lastFailure.id ?? unansweredId) === message.id ? lastFailure.error : undefined}
      />
    );
    return { id: message.id, place: message.alternatives[0], draw };
  });
  if (isWriting) rows.push({ id: LIVE_ROW_ID, draw: () => <LiveReply sessionId={session.id} /> });
  if (isBusy || !reachesEnd) return rows;
  if (otherBranch) {
    const draw = () => (
      <Button size="small" icon={GitBranch} className="my-2" onClick={() => commands.select(otherBranch)}>
        {t('chat.otherBranch')}
      </Button>
    );
    rows.push({ id: 'other-branch', draw });
  }
  // Nothing may push a help card out of view, or change the subject under it.
  const offers = session.started && !page.crisis ? proposals : [];
  return [
    ...rows,
    ...offers.map((proposal) => ({ id: `proposal-${proposal.id}`, draw: () => <ProposalCard proposal={proposal} /> })),
  ];
}
