import { Archive, Eraser, MessageCircleOff } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Fact, FactSource } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import { toast } from '../../../ui/toast.tsx';
import { useNamed } from '../wording.ts';
import { DeleteSourcesDialog } from './delete-sources-dialog.tsx';

const FACTS_SHOWN = 3;

function Consequences({ isOne }: { isOne: boolean }) {
  const lines = [
    {
      icon: Eraser,
      text: `${isOne ? 'It is' : 'They are'} erased for good, with every earlier version, and taken out of summaries and threads.`,
    },
    {
      icon: MessageCircleOff,
      text: `Messages that ${isOne ? 'it' : 'they'} came from, and their replies, are never recalled or sent to a model again. You can delete them next.`,
    },
    { icon: Archive, text: 'Backups made before now keep the words until you delete those backups.' },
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
    if (answer.sources.length === 0) toast(`Forgot ${countOf(facts.length, 'fact')}.`);
  }

  return (
    <ConfirmDialog
      danger
      title={facts.length === 1 ? 'Forget this?' : `Forget ${countOf(facts.length, 'fact')}?`}
      confirmLabel="Forget"
      onConfirm={forget}
      onClose={() => (sources.current.length > 0 ? offer(sources.current) : onClose())}
    >
      <div className="flex flex-col gap-0.5 border-glow/60 border-l-2 pl-4">
        {facts.slice(0, FACTS_SHOWN).map(({ id, text }) => (
          <p key={id} className="wrap-anywhere line-clamp-2 font-serif text-base">
            {named(text)}
          </p>
        ))}
        {facts.length > FACTS_SHOWN && <p className="text-muted">and {formatCount(facts.length - FACTS_SHOWN)} more</p>}
      </div>
      <Consequences isOne={facts.length === 1} />
    </ConfirmDialog>
  );
}
