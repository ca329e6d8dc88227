import { Sprout } from 'lucide-react';
import type { ProposalView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { describeCorrection, reasonForProposal } from '../../language/corrections.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';

/** A change of manner that the companion offers. */
export function ProposalCard({ proposal }: { proposal: ProposalView }) {
  const query = usePair();
  const answer = useAction(async (accepted: boolean) => {
    await unwrap(
      api.relationship.proposals[':id'].$post({ param: { id: String(proposal.id) }, json: { ...query, accepted } }),
    );
    if (accepted) toast(t('chat.proposal.accepted'));
  });
  return (
    <section
      aria-label={t('chat.proposal.label')}
      className="my-2 ml-[2.875rem] flex flex-wrap items-center gap-3 rounded-2xl border border-glow/50 bg-raised px-4 py-3"
    >
      <Sprout size={18} className="text-accent" />
      <div className="min-w-40 flex-1">
        <p className="font-medium">{proposal.atLimit ? t('chat.atLimit') : describeCorrection(proposal.correction)}</p>
        <p className="text-muted text-xs">{reasonForProposal(proposal)}</p>
      </div>
      <div className="flex gap-1">
        <Button size="small" variant="ghost" disabled={answer.pending} onClick={() => answer.run(false)}>
          {proposal.atLimit ? t('common.dismiss') : t('chat.proposal.decline')}
        </Button>
        {!proposal.atLimit && (
          <Button size="small" variant="primary" disabled={answer.pending} onClick={() => answer.run(true)}>
            {t('chat.proposal.accept')}
          </Button>
        )}
      </div>
      <ErrorNotice error={answer.error} />
    </section>
  );
}
