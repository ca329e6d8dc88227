import { Archive, Eraser, MessageCircleOff } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Fact, FactSource } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { t } from '../../../language/words.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useNamed } from '../wording.ts';
import { DeleteSourcesDialog } from './delete-sources-dialog.tsx';

const FACTS_SHOWN = 3;

function Consequences({ count }: { count: number }) {
  const lines = [
    {
      icon: Eraser,
      text: t('memory.forget.erased', { count }),
    },
    {
      icon: MessageCircleOff,
      text: t('memory.forget.hidden', { count }),
    },
    { icon: Archive, text: t('memory.forget.backups') },
  ];
  return (
    <ul className="flex flex-col gap-2.5">
      {lines.map(({ icon: Icon, text }) => (
        <li key={text} className="flex gap-3">
          <Icon size={16} className="mt-0.5 shrink-0 text-muted" />
          {text}
        </li>
      ))}
    </ul>
  );
}

/** Asks before forgetting, and then offers to delete the messages that the facts came from. */
export function ForgetDialog({ facts, onClose }: { facts: Fact[]; onClose: () => void }) {
  const named = useNamed();
  const sources = useRef<FactSource[]>([]);
  const [offered, offer] = useState<FactSource[]>();
  if (offered) return <DeleteSourcesDialog sources={offered} onClose={onClose} />;

  async function forget() {
    const answer = await unwrap(api.memories.forget.$post({ json: { ids: facts.map(({ id }) => id) } }));
    sources.current = answer.sources;
    if (answer.sources.length === 0) toast(t('memory.forget.done', { count: facts.length }));
  }

  return (
    <ConfirmDialog
      danger
      title={t('memory.forget.ask', { count: facts.length })}
      confirmLabel={t('memory.fact.forget')}
      onConfirm={forget}
      onClose={() => (sources.current.length > 0 ? offer(sources.current) : onClose())}
    >
      <div className="flex flex-col gap-0.5 border-glow/60 border-l-2 pl-4">
        {facts.slice(0, FACTS_SHOWN).map(({ id, text }) => (
          <p key={id} className="wrap-anywhere line-clamp-2 font-serif text-base">
            {named(text)}
          </p>
        ))}
        {facts.length > FACTS_SHOWN && (
          <p className="text-muted">{t('memory.forget.more', { rest: facts.length - FACTS_SHOWN })}</p>
        )}
      </div>
      <Consequences count={facts.length} />
    </ConfirmDialog>
  );
}
