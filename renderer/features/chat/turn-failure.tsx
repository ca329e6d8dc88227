import { CircleStop, RotateCcw } from 'lucide-react';
import type { ErrorJson } from '../../../core/contract.ts';
import { inAppWords, lacksDownload, partsOf } from '../../client/error-words.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ContinueButton } from './bubbles.tsx';
import { ModelSettingsButton, ModelWait } from './model-wait.tsx';

interface Props {
  /** Without one, the message simply has no reply yet. */
  error?: ErrorJson;
  /** Whether some of the reply was written. */
  isPartial?: boolean;
  onRetry: () => void;
  /** Writes the rest of a partial reply. */
  onContinue?: () => void;
  /** Given, a message that lacks only the chat model's download waits for it. */
  waiting?: { name: string; onReady: () => void };
}

const headingOf = (isPartial?: boolean) => (isPartial ? t('chat.failure.brokeOff') : t('chat.failure.noReply'));
const stoppedLine = (isPartial?: boolean) => (isPartial ? t('chat.failure.stoppedPartWay') : t('chat.failure.stopped'));

/** What remains of a failure once the conversation has gone on. */
export function PastFailure({ error, isPartial }: { error: ErrorJson; isPartial?: boolean }) {
  const cause = lacksDownload(error) ? t('chat.failure.noModel') : partsOf(error).cause;
  return (
    <p className="wrap-anywhere pb-2 text-muted text-xs">
      {error.code === 'CANCELLED'
        ? stoppedLine(isPartial)
        : t('chat.failure.past', { heading: headingOf(isPartial), cause })}
    </p>
  );
}

/** Why there is no whole reply, and what to do about it. */
export function TurnFailure({ error, isPartial, onRetry, onContinue, waiting }: Props) {
  if (waiting && error && lacksDownload(error)) {
    return (
      <ModelWait {...waiting}>
        <TurnFailure onRetry={onRetry} />
      </ModelWait>
    );
  }
  if (!error || error.code === 'CANCELLED') {
    return (
      <div role="status" className="flex flex-wrap items-center gap-2 py-1 text-muted">
        <CircleStop size={15} className="shrink-0" />
        {error ? stoppedLine(isPartial) : t('chat.failure.unanswered')}
        {onContinue && <ContinueButton onClick={onContinue} />}
        <Button size="small" icon={RotateCcw} onClick={onRetry}>
          {error ? t('common.retry') : t('chat.failure.getReply')}
        </Button>
      </div>
    );
  }
  const actions = (
    <>
      {onContinue && <ContinueButton onClick={onContinue} />}
      <Button size="small" icon={RotateCcw} onClick={onRetry}>
        {t('common.retry')}
      </Button>
      {/^(PROVIDER|MODEL|DOWNLOAD)_/.test(error.code) && <ModelSettingsButton />}
    </>
  );
  return (
    <div className="w-full py-1">
      <Notice tone="danger" actions={actions}>
        <p className="font-semibold">{headingOf(isPartial)}</p>
        <p>{inAppWords(error)}</p>
      </Notice>
    </div>
  );
}
