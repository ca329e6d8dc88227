import { Fragment, useEffect, useMemo, useRef, useState } from 'react';
import type { MessagePage, ProposalView } from '../../../core/contract.ts';
import { useCompanion, usePair, useUserName } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { focusContent } from '../../ui/focus.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { MistakeButton } from '../care/mistake-button.tsx';
import { useNoteCrisis } from '../presence/concern.ts';
import { setOpen } from '../sessions/sessions-store.ts';
import { PendingApproval } from '../tools/approval-card.tsx';
import { useChatOffers } from './chat-offers.ts';
import { Composer, type ComposerHandle } from './composer.tsx';
import { conversationRows } from './conversation-rows.tsx';
import { useDraft } from './drafts.ts';
import { messageCommands } from './message-commands.ts';
import { MessageDialog, type MessageDialogRequest } from './message-dialog.tsx';
import { MessageList } from './message-list.tsx';
import { Suggestions } from './suggestions.tsx';
import { sendMessage } from './turns-store.ts';
import { useFollow } from './use-follow.ts';
import { useTranscript } from './use-transcript.ts';
import { Welcome } from './welcome.tsx';

interface Props {
  sessionId: string;
  proposals: ProposalView[];
  onBusy: (isBusy: boolean) => void;
}

function salutation(name: string | null | undefined): string {
  const hour = new Date().getHours();
  const part = hour < 5 ? 'night' : hour < 12 ? 'morning' : hour < 18 ? 'afternoon' : 'evening';
  const greeting = t(`chat.greeting.${part}`);
  return name ? t('chat.greeting.named', { greeting, name }) : greeting;
}

function Loaded({
  sessionId,
  proposals,
  onBusy,
  page,
  ...loaded
}: Props & ReturnType<typeof useTranscript> & { page: MessagePage }) {
  const { transcript, turn, lastFailure, focusId, firstIndex, opening } = loaded;
  const { name, starters } = useCompanion();
  const userName = useUserName();
  const [draft, setDraft] = useDraft(page.session);
  const composer = useRef<ComposerHandle>(null);
  const follow = useFollow();
  const [dialog, setDialog] = useState<MessageDialogRequest>();
  const commands = useMemo(
    () => messageCommands(sessionId, transcript, follow, setDialog),
    [sessionId, transcript, follow],
  );
  const rows = useMemo(
    () => conversationRows({ page, turn, lastFailure, focusId, proposals, commands }),
    [page, turn, lastFailure, focusId, proposals, commands],
  );
  const isBusy = turn !== undefined || page.answering;
  const { crisis } = page;
  useNoteCrisis(crisis !== null);

  const [before, last] = page.hasLater || isBusy ? [] : [page.messages.at(-2), page.messages.at(-1)];
  // Suggestions answer one message, and go with it. None are put in the mouth of someone in a crisis.
  const [suggestingFor, setSuggestingFor] = useState<string>();
  const suggest = last && page.session.started && !crisis ? () => setSuggestingFor(last.id) : undefined;
  if (suggestingFor && suggestingFor !== last?.id) setSuggestingFor(undefined);
  const isAnswer = last?.role === 'companion' && before?.role === 'user';
  useChatOffers({
    suggest,
    ...(isAnswer && {
      regenerate: () => commands.again(last.id),
      hint: () => setDialog({ kind: 'hint', message: last }),
      continue: () => commands.goOn(last),
    }),
  });

  const goToEnd = () => transcript.returnToEnd().then(follow.resume);
  return (
    <>
      {page.session.started || rows.length > 1 ? (
        <MessageList
          key={opening}
          {...{ rows, follow, firstIndex, focusId }}
          hasLater={page.hasLater && !turn}
          onStart={() => transcript.loadEarlier()}
          onEnd={() => transcript.loadLater()}
          onLatest={goToEnd}
        />
      ) : (
        <Welcome title={salutation(userName)} starters={starters} onStart={(text) => composer.current?.send(text)}>
          {rows.map(({ id, draw }) => (
            <Fragment key={id}>{draw()}</Fragment>
          ))}
        </Welcome>
      )}
      {dialog && <MessageDialog {...dialog} onHint={commands.againWithHint} onClose={() => setDialog(undefined)} />}
      {isBusy && <PendingApproval sessionId={sessionId} />}
      {suggestingFor && (
        <Suggestions
          session={page.session}
          onPick={(text) => {
            setSuggestingFor(undefined);
            composer.current?.append(text);
          }}
          onClose={() => {
            setSuggestingFor(undefined);
            focusContent();
          }}
        />
      )}
      {!isBusy && (
        <MistakeButton crisis={crisis} onSend={(text) => sendMessage(page.session, text).then(goToEnd, toastError)} />
      )}
      <Composer
        ref={composer}
        {...{ name, draft, isBusy, onBusy }}
        note={t('chat.composer.note', { name })}
        onDraft={setDraft}
        onSuggest={suggest}
        onSend={(text) => sendMessage(page.session, text).then(() => void goToEnd())}
        onStop={() => unwrap(api.chat.stop.$post({ json: { sessionId } })).catch(toastError)}
      />
    </>
  );
}

/** A stored conversation with its composer. Key it by `sessionId`. */
export function Conversation(props: Props) {
  const pair = usePair();
  const loaded = useTranscript(props.sessionId);
  const { page, error, transcript } = loaded;
  const isGone = error?.code === 'NOT_FOUND';
  useEffect(() => {
    if (isGone) setOpen(pair, undefined);
  }, [isGone, pair]);
  // A lost connection has its banner, and the transcript loads again by itself when it is back.
  const showsError = error && !isGone && !(page && error.code === 'CLOSED');
  return (
    <>
      {showsError && (
        <div className="mx-auto w-full max-w-[46rem] px-6 py-2">
          <ErrorNotice error={error} onRetry={() => transcript.refresh()} />
        </div>
      )}
      {page && <Loaded {...props} {...loaded} page={page} />}
    </>
  );
}
