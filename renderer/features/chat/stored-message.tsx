import { type ComponentProps, memo, useDeferredValue, useRef } from 'react';
import type { ErrorJson } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { classes } from '../../ui/classes.ts';
import { formatDay } from '../../ui/format.ts';
import { AiNotice } from '../care/ai-notice.tsx';
import { CheckInReason } from '../care/check-in-note.tsx';
import { HelpCardView } from '../care/help-card.tsx';
import { ToolCalls } from '../tools/tool-calls.tsx';
import { ToolOffers } from '../tools/tool-offers.tsx';
import { ReplyBubble, UserBubble } from './bubbles.tsx';
import { useEdits } from './drafts.ts';
import { MessageActions } from './message-actions.tsx';
import { MessageEditor } from './message-editor.tsx';
import { MESSAGE_NOTES } from './message-notes.ts';
import { PastFailure, TurnFailure } from './turn-failure.tsx';
import { answerWaiting } from './turns-store.ts';

interface Props extends ComponentProps<typeof MessageActions> {
  startsDay?: boolean;
  isFocus?: boolean;
  /** Why the last attempt at a reply failed. */
  lastFailure?: ErrorJson;
}

function DaySeparator({ at }: { at: string }) {
  return (
    <h2 className="flex items-center gap-4 py-3 font-medium text-muted text-xs before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
      {formatDay(at)}
    </h2>
  );
}

export const StoredMessageView = memo(({ startsDay, isFocus, lastFailure, ...props }: Props) => {
  const { message, commands, isAnswer, isLast, isBusy } = props;
  const { id, role, text, thought, tools, system, error, cutShort, help, notice, crisis, checkIn } = message;
  const companion = useCompanion();
  const isEditing = useEdits((edits) => edits[id] !== undefined);
  // The buttons are most of a short message's elements, so they follow in a task of their own.
  const hasButtons = useDeferredValue(true, isLast);
  const onRetry = () => commands.again(id);
  const onContinue = isAnswer && isLast && !isBusy ? () => commands.goOn(message) : undefined;
  // A request that is refused brings the wait back, which must not ask again.
  const asked = useRef<Promise<void>>(undefined);
  const onReady = () => {
    asked.current ??= answerWaiting(message.sessionId);
  };

  const editor = isEditing && <MessageEditor message={message} onSave={(words) => commands.edit(id, words)} />;
  const footer = (
    <>
      {!crisis && Object.entries(MESSAGE_NOTES).map(([name, Note]) => <Note key={name} message={message} />)}
      {hasButtons ? <MessageActions {...props} /> : <div className="h-7" />}
    </>
  );
  return (
    <>
      {startsDay && <DaySeparator at={message.at} />}
      {notice && <AiNotice name={companion.name} />}
      <div
        aria-current={isFocus || undefined}
        className={classes('-mx-3 rounded-3xl px-3', isFocus && 'animate-spotlight ring-1 ring-glow/60')}
      >
        {role === 'user' ? (
          <UserBubble {...{ text, editor }}>{footer}</UserBubble>
        ) : (
          <ReplyBubble speaker={companion} {...{ text, thought, tools, system, cutShort, onContinue, editor }}>
            <ToolOffers calls={tools} />
            {checkIn && <CheckInReason messageId={id} note={checkIn} />}
            {error && (
              <TurnFailure error={error} isPartial onContinue={onContinue} onRetry={() => isBusy || onRetry()} />
            )}
            {lastFailure && !isBusy && <TurnFailure error={lastFailure} onRetry={onRetry} />}
            {footer}
          </ReplyBubble>
        )}
      </div>
      {help && <HelpCardView help={help} />}
      {role === 'user' && !(isLast && isBusy) && <ToolCalls calls={tools} />}
      {role === 'user' && !isLast && error && <PastFailure error={error} />}
      {role === 'user' && isLast && !isBusy && (
        <TurnFailure error={error ?? lastFailure} onRetry={onRetry} waiting={{ name: companion.name, onReady }} />
      )}
    </>
  );
});
