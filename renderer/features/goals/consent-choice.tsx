import { type ConsentAnswer, type ConsentView, SUBJECT_NAMES, type Subject } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { capitalise } from '../../ui/format.ts';
import { toastError } from '../../ui/toast.tsx';
import { Segmented } from '../../ui/toggles.tsx';

const ANSWERS = [
  { value: 'allow', label: t('goals.consent.allow') },
  { value: 'ask', label: t('goals.consent.ask') },
  { value: 'block', label: t('goals.consent.never') },
] as const;

export const labelOf = (subject: Subject): string => capitalise(fromCore(SUBJECT_NAMES[subject]));

export function ConsentChoice({ consent: { subject, answer } }: { consent: ConsentView }) {
  const query = usePair();
  const save = (chosen: ConsentAnswer) =>
    unwrap(api.consents[':subject'].$put({ param: { subject }, json: { ...query, answer: chosen } })).catch(toastError);
  return <Segmented label={labelOf(subject)} value={answer} options={ANSWERS} onChange={save} />;
}
