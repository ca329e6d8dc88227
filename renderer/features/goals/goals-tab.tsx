import { Compass, HandHeart, Lightbulb } from 'lucide-react';
import type { AgendaView, GoalView } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { Fold } from '../../ui/fold.tsx';
import { EmptyState, Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { AddGoal } from './add-goal.tsx';
import { GoalList } from './goal-card.tsx';

const having = (goals: GoalView[], ...statuses: GoalView['status'][]) =>
  goals.filter(({ status }) => statuses.includes(status));

function Group({ goals, ...heading }: { title: string; description: string; goals: GoalView[] }) {
  return (
    goals.length > 0 && (
      <Section {...heading}>
        <GoalList goals={goals} />
      </Section>
    )
  );
}

export function GoalsTab({ agenda: { goals, stressed } }: { agenda: AgendaView }) {
  const { name } = useCompanion();
  const active = having(goals, 'active');
  const others = goals.filter(({ kind }) => kind !== 'curiosity');
  const closed = having(others, 'done', 'dismissed', 'lapsed');
  return (
    <>
      <AddGoal />
      {stressed && <Notice icon={HandHeart}>{t('goals.stressed', { name })}</Notice>}
      <Group title={t('goals.active')} description={t('goals.activeAbout')} goals={active} />
      {active.length === 0 && (
        <EmptyState icon={Compass} title={t('goals.none')}>
          {t('goals.noneAbout', { name })}
        </EmptyState>
      )}
      <Group
        title={t('goals.status.waiting')}
        description={t('goals.waitingAbout')}
        goals={having(others, 'waiting')}
      />
      <Group title={t('goals.held.title')} description={t('goals.held.about')} goals={having(others, 'blocked')} />
      <Group title={t('goals.status.paused')} description={t('goals.pausedAbout')} goals={having(others, 'paused')} />
      {closed.length > 0 && (
        <Fold label={t('goals.closed', { total: closed.length })}>
          <GoalList goals={closed} />
        </Fold>
      )}
    </>
  );
}

export function CuriosityTab({ agenda }: { agenda: AgendaView }) {
  const { name } = useCompanion();
  const gaps = agenda.goals.filter(({ kind }) => kind === 'curiosity');
  return gaps.length === 0 ? (
    <EmptyState icon={Lightbulb} title={t('goals.curious.none')}>
      {t('goals.curious.noneAbout', { name })}
    </EmptyState>
  ) : (
    <>
      <Group
        title={t('goals.curious.title', { name })}
        description={t('goals.curious.about')}
        goals={having(gaps, 'active', 'waiting')}
      />
      <Group title={t('goals.curious.notNow')} description={t('goals.held.about')} goals={having(gaps, 'blocked')} />
      <Group
        title={t('goals.curious.aside')}
        description={t('goals.curious.asideAbout')}
        goals={having(gaps, 'paused', 'dismissed', 'done')}
      />
    </>
  );
}
