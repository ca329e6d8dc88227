import { Feather } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { MemoryStatus } from '../../../core/contract.ts';
import { useCompanion, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { inAppWords } from '../../client/error-words.ts';
import { type Loaded, useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Meter } from '../../ui/meter.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';

/** Indexing sends no pushes, so its progress is asked for. */
const POLL_MS = 1_500;
/** A turn leaves a message or two unindexed for a moment, which is not worth a bar. */
const LEAST_SHOWN_BACKLOG = 5;

function Indexing({ left, reload }: { left: number; reload: () => void }) {
  const [total, setTotal] = useState(left);
  if (left > total) setTotal(left);
  const poll = useEffectEvent(reload);
  useEffect(() => {
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div className="flex flex-col gap-2 rounded-2xl bg-wash px-4 py-3">
      <p>
        {t('memory.learning.indexingLeft', { count: left })}{' '}
        <span className="text-muted">{t('memory.learning.indexingAbout')}</span>
      </p>
      <Meter role="progressbar" label={t('memory.learning.indexing')} value={1 - left / total} />
    </div>
  );
}

function Waiting({ status: { pending, failed, error } }: { status: MemoryStatus }) {
  const [pair, { name }] = [usePair(), useCompanion()];
  const learning = useAction(async () => {
    const after = await unwrap(api.memory.consolidate.$post({ json: pair }));
    if (after.pending === 0) toast(t('memory.learning.caughtUp', { name }));
    else if (after.failed === 0) toast(t('memory.learning.tooLittle'));
  });
  const button = (label: string) => (
    <Button size="small" busy={learning.pending} onClick={() => learning.run()}>
      {learning.pending ? t('memory.learning.busy') : label}
    </Button>
  );
  return (
    <>
      {error ? (
        <Notice tone="danger" actions={button(t('common.retry'))}>
          <p className="font-medium">{t('memory.learning.failed', { name, count: failed })}</p>
          {inAppWords(error)}
        </Notice>
      ) : (
        <div role="status" className="flex items-center gap-2.5 rounded-2xl bg-wash py-2 pr-2 pl-4">
          <Feather size={16} className="shrink-0 text-muted" />
          <p className="flex-1">
            {t('memory.learning.pending', { count: pending })}{' '}
            <span className="@3xl:inline hidden text-muted">{t('memory.learning.pendingAbout')}</span>
          </p>
          {button(t('memory.learning.now'))}
        </div>
      )}
      <ErrorNotice error={learning.error} />
    </>
  );
}

/** The work that memory has still to do. It draws nothing when there is none. */
export function LearningStatus({ status: { data, error, reload } }: { status: Loaded<MemoryStatus> }) {
  if (!data) return <ErrorNotice error={error} onRetry={reload} />;
  return (
    <>
      {data.pending > 0 && <Waiting status={data} />}
      {data.unindexed >= LEAST_SHOWN_BACKLOG && <Indexing left={data.unindexed} reload={reload} />}
    </>
  );
}
