import { Compass, HandHeart, Lightbulb } from 'lucide-react';
import type { AgendaView, GoalView } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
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
      {stressed && (
        <Notice icon={HandHeart}>
          Things sounded hard just now, so {name} is going gently and holding back questions.
        </Notice>
      )}
      <Group title="In mind now" description="Three at most, and your own come first." goals={active} />
      {active.length === 0 && (
        <EmptyState icon={Compass} title="Nothing in mind">
          Add a goal above, or tell {name} about something that is coming up.
        </EmptyState>
      )}
      <Group title="Waiting" description="They move up when there is room." goals={having(others, 'waiting')} />
      <Group title="Held back" description="A boundary stands in their way." goals={having(others, 'blocked')} />
      <Group title="Paused" description="Left alone until you resume them." goals={having(others, 'paused')} />
      {closed.length > 0 && (
        <Fold label={`Finished and set aside (${closed.length})`}>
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
    <EmptyState icon={Lightbulb} title="No questions">
      {name} wonders about what memory lacks. Either little is missing, or memory is paused.
    </EmptyState>
  ) : (
    <>
      <Group
        title={`What ${name} wonders`}
        description="One question at a time, in a lull, and none when things are hard."
        goals={having(gaps, 'active', 'waiting')}
      />
      <Group title="Not for now" description="A boundary stands in their way." goals={having(gaps, 'blocked')} />
      <Group
        title="Set aside"
        description="Never asked unless you bring them back."
        goals={having(gaps, 'paused', 'dismissed', 'done')}
      />
    </>
  );
}
