import { Eraser, UsersRound, X } from 'lucide-react';
import type { Fact } from '../../../../core/contract.ts';
import { useAction } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { toast, toastError } from '../../../ui/toast.tsx';
import { useFactActions } from '../fact-actions.tsx';
import { changeFact } from '../memory-api.ts';

interface Props {
  facts: Fact[];
  onSelectAll: () => Promise<void>;
  onClear: () => void;
}

async function share(facts: Fact[]): Promise<void> {
  for (const { id, shared } of facts) if (!shared) await changeFact(id, { shared: true });
  toast(t('memory.selection.shared', { count: facts.length }));
}

export function SelectionBar({ facts, onSelectAll, onClear }: Props) {
  const { forget } = useFactActions();
  const selecting = useAction(() => onSelectAll().catch(toastError));
  const sharing = useAction(() => share(facts).then(onClear, toastError));
  return (
    <section
      aria-label={t('memory.selection.label')}
      className="floating sticky bottom-4 z-10 order-last mx-auto flex animate-rise items-center gap-1.5 rounded-full py-2 pr-2 pl-5"
    >
      <span role="status" className="whitespace-nowrap font-medium tabular-nums">
        {t('memory.selection.size', { size: facts.length })}
      </span>
      <Button variant="ghost" size="small" busy={selecting.pending} onClick={() => selecting.run()}>
        {t('memory.selection.all')}
      </Button>
      <Button size="small" icon={UsersRound} busy={sharing.pending} onClick={() => sharing.run()}>
        {t('memory.selection.share')}
      </Button>
      <Button variant="danger" size="small" icon={Eraser} aria-keyshortcuts="Delete" onClick={() => forget(facts)}>
        {t('memory.fact.forget')}
      </Button>
      <IconButton
        icon={X}
        size="small"
        label={t('memory.selection.clear')}
        aria-keyshortcuts="Escape"
        onClick={onClear}
      />
    </section>
  );
}
