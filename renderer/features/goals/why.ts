import type { GoalView } from '../../../core/contract.ts';
import { isEnglish, t } from '../../language/words.ts';
import { formatDate, formatTime } from '../../ui/format.ts';

/** Why the companion has a goal. The core's own sentence is richer, but it is English. */
export function whyOf({ kind, why, datedAt }: GoalView): string {
  return isEnglish() ? why : t(`goals.why.${kind}`, { day: formatDate(datedAt), time: formatTime(datedAt) });
}
