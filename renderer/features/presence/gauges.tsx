import type { Emotion } from '../../../core/contract.ts';
import { affectOf } from '../../../core/contract.ts';
import { emotionName } from '../../language/terms.ts';
import { withHue } from '../../ui/classes.ts';
import { capitalise, formatDecimal } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';

/** Pleasant feelings are green when quiet and run from gold to rose as they liven. Unpleasant ones run from blue to red. */
function hueOf(emotion: Emotion): number {
  const { valence, arousal } = affectOf({ [emotion]: 1 });
  if (Math.abs(valence) < 0.35) return 210;
  if (valence < 0) return 205 + 200 * arousal;
  return arousal < 0.5 ? 160 : 150 - 150 * arousal;
}

/** A bar for each emotion, in the order given. */
export function Gauges({ scores }: { scores: [Emotion, number][] }) {
  return (
    <ul className="flex flex-col gap-1.5">
      {scores.map(([emotion, score]) => (
        <li
          key={emotion}
          style={withHue(hueOf(emotion))}
          className="grid grid-cols-[6.25rem_1fr_1.75rem] items-center gap-2 text-xs"
        >
          <span className="truncate">{capitalise(emotionName(emotion))}</span>
          <Meter label={emotionName(emotion)} value={score} />
          <span className="text-right text-muted tabular-nums">{formatDecimal(score)}</span>
        </li>
      ))}
    </ul>
  );
}
