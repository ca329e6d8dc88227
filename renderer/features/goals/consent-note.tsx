import type { Subject } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { ConsentChoice, labelOf } from './consent-choice.tsx';
import { useAgenda } from './use-agenda.ts';

function Choices({ subjects }: { subjects: Subject[] }) {
  const { name } = useCompanion();
  const consents = useAgenda().data?.consents.filter(({ subject }) => subjects.includes(subject));
  return consents?.map((consent) => (
    <div key={consent.subject} className="mt-1.5 flex items-center gap-2 text-muted text-xs">
      <span title={t('goals.consent.about', { name })}>{labelOf(consent.subject)}</span>
      <ConsentChoice consent={consent} />
    </div>
  ));
}

/** Stands under a message that speaks of what may be brought up, since only a click allows that. */
export function ConsentNote({ message: { subjects } }: { message: { subjects: Subject[] } }) {
  return subjects.length > 0 ? <Choices subjects={subjects} /> : null;
}
