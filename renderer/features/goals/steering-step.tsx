import { Compass } from 'lucide-react';
import type { Move, SteeringTrace } from '../../../core/contract.ts';
import { Step } from '../explain/step.tsx';
import { KIND_LOOKS } from './looks.ts';

function whatWasDone({ move, step, verdict, reason }: SteeringTrace['goals'][number]): string {
  const done: Record<Move, string> = {
    mind: `Borne in mind: ${step.toLowerCase()}.`,
    raise: `To be brought up: ${step.toLowerCase()}.`,
    ask: 'To ask your leave first.',
    hold: 'Left out of this reply.',
  };
  return verdict === 'allow' ? done[move] : `${done[move]} ${reason}`;
}

/** The step of "Why this reply?" that tells what care, goals and the policy asked of the model. */
export function SteeringStep({ steering: { stressed, goodbye, goals } }: { steering: SteeringTrace }) {
  return (
    <Step icon={Compass} title="What it was keeping in mind">
      {stressed && <p>You seemed to be under strain, so the model was told to be gentle and not to be curious.</p>}
      {goodbye && <p>You were leaving, so the model was told to let you go, with no guilt and no hook.</p>}
      {goals.length === 0 && <p>No goal steered this reply.</p>}
      {goals.map((goal) => (
        <div key={goal.id} className="border-glow/60 border-l-2 pl-3">
          <p className="text-muted text-xs">
            {KIND_LOOKS[goal.kind].label} · score {goal.score.toFixed(2)}
          </p>
          {goal.title === null ? <p className="text-muted italic">No longer there</p> : <p>{goal.title}</p>}
          <p className="text-muted text-xs">{whatWasDone(goal)}</p>
        </div>
      ))}
    </Step>
  );
}
