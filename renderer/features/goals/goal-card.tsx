import { ArrowUpRight, BellOff, Check, ShieldCheck } from 'lucide-react';
import type { GoalView } from '../../../core/contract.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { classes } from '../../ui/classes.ts';
import { quote } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { Badge } from '../../ui/page.tsx';
import { jumpToMessage } from '../sessions/sessions-store.ts';
import { GoalActions, isOpen } from './goal-actions.tsx';
import { KIND_LOOKS, PLAN_NAMES } from './looks.ts';
import { describeRepeats } from './schedule.ts';
import { Score } from './score.tsx';
import { whyOf } from './why.ts';

export function SeeMessage({ source }: Pick<GoalView, 'source'>) {
  return (
    source && (
      <button
        type="button"
        onClick={() => jumpToMessage(source.sessionId, source.messageId)}
        className="whitespace-nowrap rounded-md text-accent underline-offset-2 hover:underline"
      >
        {t('goals.seeMessage')}
        <ArrowUpRight size={13} className="ml-0.5 inline" />
      </button>
    )
  );
}

function Plan({ plan: { manner, steps, next } }: Pick<GoalView, 'plan'>) {
  return (
    <div className="flex flex-col gap-1.5 border-t pt-3">
      <p className="eyebrow">{PLAN_NAMES[manner]}</p>
      <ol className="flex flex-col gap-1.5">
        {steps.map((step, place) => (
          <li
            key={step}
            aria-current={place === next ? 'step' : undefined}
            className="flex items-center gap-2.5 text-muted aria-[current]:text-ink"
          >
            <span
              className={classes(
                'grid size-5 shrink-0 place-items-center rounded-full font-medium text-2xs',
                place === next ? 'bg-accent text-on-accent' : 'bg-wash',
              )}
            >
              {place < next ? <Check size={12} role="img" aria-label={t('goals.past')} /> : place + 1}
            </span>
            {fromCore(step)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** An active goal shows its plan, unless a warning takes its place. The others are one line shorter and quieter. */
export function GoalCard({ goal }: { goal: GoalView }) {
  const { kind, title, warning, source, status, plan, ruling } = goal;
  const { label, icon: Icon } = KIND_LOOKS[kind];
  const isActive = status === 'active';
  const isOwnIdea = kind === 'support' || kind === 'curiosity';
  const shownTitle = isOwnIdea ? fromCore(title) : title;
  return (
    <li
      aria-label={shownTitle}
      className={classes('flex gap-3.5 rounded-2xl border p-4', isActive && 'bg-raised shadow-soft')}
    >
      <span
        className={classes(
          'grid size-9 shrink-0 place-items-center rounded-full',
          isActive ? 'bg-accent-soft text-accent' : 'bg-wash text-muted',
        )}
      >
        <Icon size={17} />
      </span>
      <div className="flex min-w-0 flex-1 flex-col gap-2.5">
        <div className="flex items-start gap-2">
          <div className="min-w-0 flex-1">
            <p className="flex items-center gap-2">
              <span className="eyebrow">{label}</span>
              {goal.repeats && <Badge>{describeRepeats(goal.repeats)}</Badge>}
              {!isOpen(goal) && <Badge accent={status === 'done'}>{t(`goals.status.${status}`)}</Badge>}
            </p>
            <h3
              dir="auto"
              className={classes('wrap-anywhere font-medium font-serif', isActive ? 'text-lg' : 'text-base')}
            >
              {source && !isOwnIdea ? quote(title) : shownTitle}
            </h3>
            <p className="text-muted">
              {whyOf(goal)} <SeeMessage source={source} />
            </p>
          </div>
          <GoalActions goal={goal} />
        </div>
        {warning && <Notice icon={BellOff}>{fromCore(warning)}</Notice>}
        {isOpen(goal) && ruling.verdict !== 'allow' && (
          <p className="flex w-fit items-center gap-2 rounded-xl bg-wash px-3 py-1.5 text-xs">
            <ShieldCheck size={14} className="shrink-0 text-accent" />
            {fromCore(ruling.reason)}
          </p>
        )}
        {isActive && !warning && <Plan plan={plan} />}
        {isOpen(goal) && <Score goal={goal} />}
      </div>
    </li>
  );
}

export function GoalList({ goals }: { goals: GoalView[] }) {
  return (
    <ul className="flex flex-col gap-3">
      {goals.map((goal) => (
        <GoalCard key={goal.id} goal={goal} />
      ))}
    </ul>
  );
}
