import { Eraser, UsersRound, X } from 'lucide-react';
import type { Fact } from '../../../../core/contract.ts';
import { useAction } from '../../../client/queries.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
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
  toast(`Shared ${countOf(facts.length, 'fact')} with all your companions.`);
}

export function SelectionBar({ facts, onSelectAll, onClear }: Props) {
  const { forget } = useFactActions();
  const selecting = useAction(() => onSelectAll().catch(toastError));
  const sharing = useAction(() => share(facts).then(onClear, toastError));
  return (
    <section
      aria-label="Selected facts"
      className="floating sticky bottom-4 z-10 order-last mx-auto flex animate-rise items-center gap-1.5 rounded-full py-2 pr-2 pl-5"
    >
      <span role="status" className="whitespace-nowrap font-medium tabular-nums">
        {formatCount(facts.length)} selected
      </span>
      <Button variant="ghost" size="small" busy={selecting.pending} onClick={() => selecting.run()}>
        Select all
      </Button>
      <Button size="small" icon={UsersRound} busy={sharing.pending} onClick={() => sharing.run()}>
        Share
      </Button>
      <Button variant="danger" size="small" icon={Eraser} aria-keyshortcuts="Delete" onClick={() => forget(facts)}>
        Forget
      </Button>
      <IconButton icon={X} size="small" label="Clear the selection" aria-keyshortcuts="Escape" onClick={onClear} />
    </section>
  );
}
