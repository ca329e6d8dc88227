import { Compass } from 'lucide-react';
import type { Move, SteeringTrace } from '../../../core/contract.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { formatDecimal, midSentence } from '../../ui/format.ts';
import { Step } from '../explain/step.tsx';
import { KIND_LOOKS } from './looks.ts';

function whatWasDone({ move, step, verdict, reason }: SteeringTrace['goals'][number]): string {
  const done: Record<Move, string> = {
    mind: t('goals.steering.mind', { step: midSentence(fromCore(step)) }),
    raise: t('goals.steering.raise', { step: midSentence(fromCore(step)) }),
    ask: t('goals.steering.ask'),
    hold: t('goals.steering.hold'),
  };
  return verdict === 'allow' ? done[move] : `${done[move]} ${fromCore(reason)}`;
}

/** The step of "Why this reply?" that tells what care, goals and the policy asked of the model. */
export function SteeringStep({ steering: { stressed, goodbye, goals } }: { steering: SteeringTrace }) {
  return (
    <Step icon={Compass} title={t('goals.steering.title')}>
      {stressed && <p>{t('goals.steering.stressed')}</p>}
      {goodbye && <p>{t('goals.steering.goodbye')}</p>}
      {goals.length === 0 && <p>{t('goals.steering.none')}</p>}
      {goals.map((goal) => (
        <div key={goal.id} className="border-glow/60 border-l-2 pl-3">
          <p className="text-muted text-xs">
            {t('goals.steering.score', { kind: KIND_LOOKS[goal.kind].label, score: formatDecimal(goal.score) })}
          </p>
          {goal.title === null ? (
            <p className="text-muted italic">{t('goals.steering.gone')}</p>
          ) : (
            <p>{goal.kind === 'support' || goal.kind === 'curiosity' ? fromCore(goal.title) : goal.title}</p>
          )}
          <p className="text-muted text-xs">{whatWasDone(goal)}</p>
        </div>
      ))}
    </Step>
  );
}
