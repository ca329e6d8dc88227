import type { GoalView } from '../../../core/contract.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { Fold } from '../../ui/fold.tsx';
import { formatDecimal } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { FACTOR_NAMES } from './looks.ts';

/** A goal's score as the sum that it is. */
export function Score({ goal: { score, factors } }: { goal: GoalView }) {
  return (
    <Fold label={t('goals.score', { score: formatDecimal(score) })}>
      <ul className="flex flex-col gap-2.5 rounded-xl bg-wash px-3.5 py-3 text-xs tabular-nums">
        {factors.map(({ name, weight, value, reason }) => (
          <li key={name} className="grid grid-cols-[6rem_1fr_auto] items-center gap-x-3">
            <span className="font-medium">{FACTOR_NAMES[name]}</span>
            <Meter label={FACTOR_NAMES[name]} value={value} />
            <span className="text-muted">
              {formatDecimal(value)} × {formatDecimal(weight)} ={' '}
              <span className="text-ink">{formatDecimal(value * weight, 3)}</span>
            </span>
            <span className="col-span-2 col-start-2 text-muted">{fromCore(reason)}</span>
          </li>
        ))}
        <li className="flex justify-between border-t pt-2 font-medium">
          {t('goals.together')} <span>{formatDecimal(score, 3)}</span>
        </li>
      </ul>
    </Fold>
  );
}
