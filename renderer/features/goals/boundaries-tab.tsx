import { Heart, type LucideIcon, ShieldCheck, Stethoscope, Wallet } from 'lucide-react';
import type { AgendaView, ConsentAnswer, ConsentView } from '../../../core/contract.ts';
import { SUBJECT_NAMES, type Subject } from '../../../core/contract.ts';
import { useCompanion, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { capitalise, formatDay } from '../../ui/format.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { Segmented } from '../../ui/toggles.tsx';
import { GoalList, SeeMessage } from './goal-card.tsx';

const ICONS: Record<Subject, LucideIcon> = { health: Stethoscope, money: Wallet, intimacy: Heart };
const ANSWERS = [
  { value: 'allow', label: t('goals.consent.allow') },
  { value: 'ask', label: t('goals.consent.ask') },
  { value: 'block', label: t('goals.consent.never') },
] as const;

function Consent({ consent: { subject, answer, at, source } }: { consent: ConsentView }) {
  const query = usePair();
  const [Icon, label] = [ICONS[subject], capitalise(fromCore(SUBJECT_NAMES[subject]))];
  const save = (chosen: ConsentAnswer) =>
    unwrap(api.consents[':subject'].$put({ param: { subject }, json: { ...query, answer: chosen } })).catch(toastError);
  return (
    <li className="flex flex-wrap items-center gap-x-3.5 gap-y-2 p-4">
      <span className="grid size-9 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon size={17} />
      </span>
      <div className="min-w-32 flex-1">
        <p className="font-medium">{label}</p>
        <p className="text-muted text-xs">
          {at
            ? `${answer === 'allow' ? t('goals.consent.allowed') : t('goals.status.blocked')} · ${formatDay(at)}`
            : t('goals.consent.unsaid')}{' '}
          <SeeMessage source={source} />
        </p>
      </div>
      <Segmented label={label} value={answer} options={ANSWERS} onChange={save} />
    </li>
  );
}

export function BoundariesTab({ agenda: { consents, goals } }: { agenda: AgendaView }) {
  const { name } = useCompanion();
  const held = goals.filter(
    ({ status, ruling }) => status === 'blocked' || (status === 'active' && ruling.verdict === 'ask'),
  );
  return (
    <>
      <Section title={t('goals.consent.title')} description={t('goals.consent.about', { name })}>
        <ul className="divide-y rounded-2xl border bg-raised">
          {consents.map((consent) => (
            <Consent key={consent.subject} consent={consent} />
          ))}
        </ul>
      </Section>
      <Section title={t('goals.held.now')} description={t('goals.held.nowAbout')}>
        {held.length > 0 ? (
          <GoalList goals={held} />
        ) : (
          <EmptyState icon={ShieldCheck} title={t('goals.held.none')}>
            {t('goals.held.noneAbout')}
          </EmptyState>
        )}
      </Section>
    </>
  );
}
