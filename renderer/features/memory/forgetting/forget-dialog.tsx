import { useState } from 'react';
import type { Fact, Mention } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useLoaded } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { formatDate } from '../../../ui/format.ts';
import { ErrorNotice, Loading } from '../../../ui/notice.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useNamed } from '../wording.ts';
import { OfferRow } from './offer-row.tsx';

const FACTS_SHOWN = 3;

/** Shows all that mentions some facts, and forgets them with whatever the user leaves ticked. */
export function ForgetDialog({ facts, onClose }: { facts: Fact[]; onClose: () => void }) {
  const named = useNamed();
  const [ids, count] = [facts.map(({ id }) => id), facts.length];
  const { data, error, reload } = useLoaded(['mentions', ids], () =>
    unwrap(api.memories.mentions.$post({ json: { ids } })),
  );
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const isTicked = ({ id, isLikely }: Mention) => isLikely !== toggled.has(id);
  const groups = Map.groupBy(
    data?.mentions ?? [],
    ({ isLikely }) => (isLikely ? 'likely' : 'unsure') as 'likely' | 'unsure',
  );

  async function forget() {
    const erase = data?.mentions.filter(isTicked).map(({ id }) => id);
    await unwrap(api.memories.forget.$post({ json: { ids, erase } }));
    toast(t('memory.forget.done', { count }));
  }

  return (
    <ConfirmDialog
      danger
      place={groups.size > 0 ? 'wide' : 'centre'}
      title={t('memory.forget.ask', { count })}
      description={t('memory.forget.erased', { count })}
      confirmLabel={t('memory.fact.forget')}
      disabled={!data}
      onConfirm={forget}
      onClose={onClose}
    >
      <div className="flex flex-col gap-0.5 border-glow/60 border-l-2 pl-4">
        {facts.slice(0, FACTS_SHOWN).map(({ id, text }) => (
          <p key={id} className="wrap-anywhere line-clamp-2 font-serif text-base">
            {named(text)}
          </p>
        ))}
        {count > FACTS_SHOWN && <p className="text-muted">{t('memory.forget.more', { rest: count - FACTS_SHOWN })}</p>}
      </div>
      {!data && !error && <Loading />}
      <ErrorNotice error={error} onRetry={reload} />
      {[...groups].map(([group, mentions]) => (
        <section key={group} aria-label={t(`privacy.mentions.${group}`)} className="flex flex-col gap-2">
          <p>
            <span className="font-medium">{t(`privacy.mentions.${group}`)}</span>{' '}
            <span className="text-muted">{t(`privacy.mentions.${group}About`)}</span>
          </p>
          <ul className="flex flex-col gap-2">
            {mentions.map((mention) => {
              const { id, kind, text, at } = mention;
              const caption = `${t(`privacy.mentions.${kind}`)} · ${formatDate(at)}`;
              return (
                <OfferRow
                  key={id}
                  offer={{ id, caption, text: kind === 'fact' ? named(text) : text }}
                  checked={isTicked(mention)}
                  onToggle={() => setToggled(toggled.symmetricDifference(new Set([id])))}
                />
              );
            })}
          </ul>
        </section>
      ))}
    </ConfirmDialog>
  );
}
