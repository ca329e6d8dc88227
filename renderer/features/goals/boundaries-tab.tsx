import { Heart, type LucideIcon, ShieldCheck, Stethoscope, Wallet } from 'lucide-react';
import type { AgendaView, ConsentView, Subject } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { formatDay } from '../../ui/format.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { ConsentChoice, labelOf } from './consent-choice.tsx';
import { GoalList, SeeMessage } from './goal-card.tsx';

const ICONS: Record<Subject, LucideIcon> = { health: Stethoscope, money: Wallet, intimacy: Heart };

function Consent({ consent }: { consent: ConsentView }) {
  const { subject, answer, at, source } = consent;
  const Icon = ICONS[subject];
  return (
    <li className="flex flex-wrap items-center gap-x-3.5 gap-y-2 p-4">
      <span className="grid size-9 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon size={17} />
      </span>
      <div className="min-w-32 flex-1">
        <p className="font-medium">{labelOf(subject)}</p>
        <p className="text-muted text-xs">
          {at
            ? `${answer === 'allow' ? t('goals.consent.allowed') : t('goals.status.blocked')} · ${formatDay(at)}`
            : t('goals.consent.unsaid')}{' '}
          <SeeMessage source={source} />
        </p>
      </div>
      <ConsentChoice consent={consent} />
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
