import { useRef, useState } from 'react';
import type { Persona } from '../../../core/contract.ts';
import { greetingsFor } from '../../../core/contract.ts';
import { useCompanion, useUserName } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { CopyButton } from '../../ui/copy-button.tsx';
import { toastError } from '../../ui/toast.tsx';
import { AiNotice } from '../care/ai-notice.tsx';
import { HelpCardView } from '../care/help-card.tsx';
import { MistakeButton } from '../care/mistake-button.tsx';
import { useNoteCrisis } from '../presence/concern.ts';
import { ReplyBubble, UserBubble } from './bubbles.tsx';
import { Composer, type ComposerHandle } from './composer.tsx';
import { MessageList } from './message-list.tsx';
import { PastFailure, TurnFailure } from './turn-failure.tsx';
import { useFollow } from './use-follow.ts';
import { type Exchange, useTemporaryChat } from './use-temporary-chat.ts';
import { Welcome } from './welcome.tsx';

interface Props {
  /** A persona to try out in place of the current companion. Each message goes to the draft as it then is. */
  draft?: Omit<Persona, 'key'>;
  onBusy?: (isBusy: boolean) => void;
}

/** A transcript and composer that store nothing, not even what is being typed. It fills a flex column of fixed height. */
export function TemporaryChat({ draft, onBusy }: Props) {
  const companion = useCompanion();
  const speaker = draft ?? companion;
  const { exchanges, isBusy, send, retry, stop } = useTemporaryChat(draft);
  const latest = exchanges.findLast(({ crisis, help }) => crisis !== undefined || help);
  const crisis = latest?.help ?? latest?.crisis ?? null;
  useNoteCrisis(crisis !== null);
  const [typed, setTyped] = useState('');
  const composer = useRef<ComposerHandle>(null);
  const follow = useFollow();
  const userName = useUserName();
  const [greeting] = useState(() => {
    const now = { at: Date.now(), zone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
    return draft && greetingsFor({ key: '', ...draft }, userName, now)[0];
  });

  // A request that is refused brings the wait back, which must not ask again.
  const askedFor = useRef<Exchange>(undefined);

  const contentOf = (exchange: Exchange) => {
    const { message, text, thought, system, cutShort, ended, error, help, notice } = exchange;
    const isLast = exchange === exchanges.at(-1);
    const onRetry = () => retry(exchange).catch(toastError);
    const onReady = () => {
      if (askedFor.current !== exchange) void onRetry();
      askedFor.current = exchange;
    };
    return (
      <>
        {notice && <AiNotice name={speaker.name} />}
        <UserBubble text={message} />
        {help && <HelpCardView help={help} />}
        {(text || !ended) && (
          <ReplyBubble {...{ speaker, text, thought, system, cutShort }} isLive={!ended}>
            <CopyButton text={text} className="-ml-1.5" />
          </ReplyBubble>
        )}
        {error && !isLast && <PastFailure error={error} isPartial={text !== ''} />}
        {error && isLast && !isBusy && (
          <TurnFailure
            error={error}
            isPartial={text !== ''}
            onRetry={onRetry}
            waiting={{ name: speaker.name, onReady }}
          />
        )}
      </>
    );
  };
  return (
    <div className="@container flex min-h-0 flex-1 flex-col">
      {exchanges.length > 0 ? (
        <MessageList
          rows={exchanges.map((exchange) => ({ id: exchange.id, draw: () => contentOf(exchange) }))}
          follow={follow}
          onLatest={follow.resume}
        />
      ) : (
        <Welcome
          title={draft ? t('chat.temporary.trial') : t('chat.temporary.title')}
          line={t('chat.temporary.about')}
          starters={speaker.starters}
          onStart={(text) => composer.current?.send(text)}
        >
          {greeting && <ReplyBubble speaker={speaker} text={greeting} />}
        </Welcome>
      )}
      {!isBusy && <MistakeButton crisis={crisis} onSend={(text) => send(text).then(follow.resume, toastError)} />}
      <Composer
        ref={composer}
        name={speaker.name}
        note={t('chat.temporary.note', { name: speaker.name })}
        draft={typed}
        onDraft={setTyped}
        isBusy={isBusy}
        onSend={(text) => send(text).then(follow.resume)}
        onStop={stop}
        onBusy={onBusy}
      />
    </div>
  );
}
