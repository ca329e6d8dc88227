import { useEffect, useId, useRef, useState } from 'react';
import type { FactSource } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { toApiError } from '../../../client/api-error.ts';
import { useAction, useLoaded } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { formatDate } from '../../../ui/format.ts';
import { Meter } from '../../../ui/meter.tsx';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { toast } from '../../../ui/toast.tsx';
import { type Offer, OfferRow } from './offer-row.tsx';

async function repliesQuoting(sources: FactSource[]): Promise<Offer[]> {
  const replies = new Map<string, Offer>();
  for (const { messageId } of sources) {
    const { messages } = await unwrap(api.messages[':id'].quoting.$get({ param: { id: messageId } }));
    for (const { id, text, at } of messages) {
      replies.set(id, { id, text, caption: t('memory.sources.reply', { date: formatDate(at) }) });
    }
  }
  return [...replies.values()];
}

/** A reply may already have gone with the message that it answered. */
async function deleteIfThere(id: string): Promise<void> {
  await unwrap(api.messages[':id'].$delete({ param: { id }, query: {} })).catch((thrown) => {
    if (toApiError(thrown).code !== 'NOT_FOUND') throw thrown;
  });
}

export function DeleteSourcesDialog({ sources, onClose }: { sources: FactSource[]; onClose: () => void }) {
  const quoting = useLoaded(['replies-quoting', useId()], () => repliesQuoting(sources));
  const [keptIds, setKeptIds] = useState<ReadonlySet<string>>(new Set());
  const [deleted, setDeleted] = useState(0);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  const offers = [
    ...sources.map(({ messageId, text, at }) => ({
      id: messageId,
      text,
      caption: t('memory.sources.own', { date: formatDate(at) }),
    })),
    ...(quoting.data ?? []),
  ];
  const chosen = offers.filter(({ id }) => !keptIds.has(id));
  const deletion = useAction(async () => {
    for (const [index, { id }] of chosen.entries()) {
      if (!isOpen.current) return;
      setDeleted(index);
      await deleteIfThere(id);
    }
    toast(t('memory.sources.deleted', { count: chosen.length }));
    onClose();
  });

  return (
    <Dialog title={t('memory.sources.title')} description={t('memory.sources.about')} onClose={onClose}>
      <ul className="flex min-h-16 flex-col gap-2 overflow-y-auto">
        {offers.map((offer) => (
          <OfferRow
            key={offer.id}
            offer={offer}
            checked={!keptIds.has(offer.id)}
            onToggle={() => setKeptIds(keptIds.symmetricDifference(new Set([offer.id])))}
          />
        ))}
      </ul>
      <ErrorNotice error={quoting.error} onRetry={quoting.reload} />
      <ErrorNotice error={deletion.error} />
      {deletion.pending && (
        <Meter
          role="progressbar"
          label={t('memory.sources.deleting')}
          value={deleted / chosen.length}
          className="shrink-0"
        />
      )}
      <div className="flex justify-end gap-2">
        <Button variant="ghost" onClick={onClose}>
          {deletion.pending ? t('common.stop') : t('memory.sources.keep')}
        </Button>
        <Button
          variant="danger"
          busy={deletion.pending || (!quoting.data && !quoting.error)}
          disabled={chosen.length === 0}
          onClick={() => deletion.run()}
        >
          {t('memory.sources.delete', { count: chosen.length })}
        </Button>
      </div>
    </Dialog>
  );
}
