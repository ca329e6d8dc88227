import type { GoalView } from '../../../core/contract.ts';
import { Fold } from '../../ui/fold.tsx';
import { Meter } from '../../ui/meter.tsx';
import { FACTOR_NAMES } from './looks.ts';

/** A goal's score as the sum that it is. */
export function Score({ goal: { score, factors } }: { goal: GoalView }) {
  return (
    <Fold label={`Why it scores ${score.toFixed(2)}`}>
      <ul className="flex flex-col gap-2.5 rounded-xl bg-wash px-3.5 py-3 text-xs tabular-nums">
        {factors.map(({ name, weight, value, reason }) => (
          <li key={name} className="grid grid-cols-[6rem_1fr_auto] items-center gap-x-3">
            <span className="font-medium">{FACTOR_NAMES[name]}</span>
            <Meter label={FACTOR_NAMES[name]} value={value} />
            <span className="text-muted">
              {value.toFixed(2)} × {weight.toFixed(2)} = <span className="text-ink">{(value * weight).toFixed(3)}</span>
            </span>
            <span className="col-span-2 col-start-2 text-muted">{reason}</span>
          </li>
        ))}
        <li className="flex justify-between border-t pt-2 font-medium">
          Together <span>{score.toFixed(3)}</span>
        </li>
      </ul>
    </Fold>
  );
}
