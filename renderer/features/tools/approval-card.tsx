import { ShieldQuestionMark } from 'lucide-react';
import type { ApprovalAnswer, ApprovalRequest } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { InputFields } from './tool-input.tsx';

function ApprovalCard({ request }: { request: ApprovalRequest }) {
  const { id, title, origin, input, question, mayAlways } = request;
  const { name } = useCompanion();
  const answer = useAction((given: ApprovalAnswer) =>
    unwrap(api.tools.approvals[':id'].$post({ param: { id }, json: { answer: given } })),
  );
  const choice = (given: ApprovalAnswer) =>
    ({ size: 'small', disabled: answer.pending, onClick: () => answer.run(given) }) as const;
  return (
    <fieldset
      aria-label={t('tools.approval.label')}
      className="flex min-w-0 animate-appear flex-col gap-3 rounded-2xl border border-glow/50 bg-raised px-4 py-3 shadow-sm"
    >
      <p role="alert" className="wrap-anywhere flex gap-2.5 font-medium">
        <ShieldQuestionMark size={18} className="mt-px shrink-0 text-accent" />
        {question ? fromCore(question) : t('tools.approval.question', { name, title, origin: origin.name })}
      </p>
      {origin.kind !== 'built-in' && (
        <div className="max-h-[28vh] overflow-y-auto rounded-xl bg-wash px-3.5 py-2.5">
          <InputFields input={input} />
        </div>
      )}
      <ErrorNotice error={answer.error} />
      <div className="flex flex-wrap justify-end gap-1.5">
        <Button variant="ghost" {...choice('refuse')}>
          {t('tools.approval.refuse')}
        </Button>
        {mayAlways && <Button {...choice('always')}>{t('common.alwaysAllow')}</Button>}
        <Button variant="primary" {...choice('once')}>
          {t('tools.approval.once')}
        </Button>
      </div>
    </fieldset>
  );
}

/** The question that a reply waits on. It stands above the composer, where no scrolling can hide it. */
export function PendingApproval({ sessionId }: { sessionId: string }) {
  const { data } = useLoaded(
    ['approvals', sessionId],
    () => unwrap(api.tools.approvals.$get({ query: { sessionId } })),
    ['tools'],
  );
  const [request] = data?.approvals ?? [];
  if (!request) return null;
  return (
    <div className="mx-auto w-full max-w-[46rem] px-6 pb-2">
      <ApprovalCard key={request.id} request={request} />
    </div>
  );
}
