import { Smile } from 'lucide-react';
import type { MoodStep, Stance } from '../../../core/contract.ts';
import { Fold } from '../../ui/fold.tsx';
import { capitalise } from '../../ui/format.ts';
import { type Effect, figure, Step, Sum } from './step.tsx';

const SHOWN_UNFOLDED = 3;

const APPRAISALS: Record<Stance, string> = {
  hostile: 'It was aimed at your companion, so it stirred annoyance, hurt and anger.',
  venting: 'Your upset was about something else, so it stirred sympathy and no anger.',
  confiding: 'You confided, so any distress became caring, with a little sadness.',
  warm: 'Kindness is a pleasure, so it stirred joy along with your own good feelings.',
  neutral: 'Your companion shared any good feelings, and met any hard ones with caring.',
};

function arithmetic(step: MoodStep, { volatility, maxDelta }: Effect['config']) {
  const { before, stirred, forgiven, sobered = 0, added, after } = step;
  const terms = [
    stirred > 0 && `+ ${figure(stirred)} stirred × ${figure(volatility)} volatility`,
    stirred * volatility > maxDelta && `(capped at ${figure(maxDelta)} a message)`,
    forgiven > 0 && `− ${figure(forgiven)} forgiven`,
    sobered > 0 && `− ${figure(sobered)} for your distress`,
    before - forgiven - sobered + added > after && '(no feeling goes past 1)',
  ];
  return [figure(before), ...terms].filter(Boolean).join(' ');
}

export function MoodChange({ effect: { mood, stance, appraisal, config, distress } }: { effect: Effect }) {
  const moved = mood
    .filter(({ emotion, added, forgiven, sobered }) => emotion !== 'neutral' && (added > 0 || forgiven > 0 || sobered))
    .sort((left, right) => right.after - left.after);
  const sums = moved.map((step) => (
    <Sum key={step.emotion} label={capitalise(step.emotion)} before={step.before} after={step.after}>
      {arithmetic(step, config)}
    </Sum>
  ));
  return (
    <Step icon={Smile} title="How it moved the mood">
      <p>
        {appraisal === 'mirror'
          ? 'Appraisal is set to mirror, so your companion took your feelings as they were.'
          : APPRAISALS[distress && (stance === 'warm' || stance === 'neutral') ? 'confiding' : stance]}
      </p>
      {distress && <p>You were in distress, so nothing pleasant was stirred.</p>}
      {sums.slice(0, SHOWN_UNFOLDED)}
      {sums.length > SHOWN_UNFOLDED && (
        <Fold label={`${sums.length - SHOWN_UNFOLDED} more`}>
          <div className="flex flex-col gap-2.5">{sums.slice(SHOWN_UNFOLDED)}</div>
        </Fold>
      )}
      <p className="text-muted text-xs">
        {moved.length === 0 && 'Nothing was strong enough to move it. '}After the reply, every feeling fell by{' '}
        {figure(config.decay)}.
      </p>
    </Step>
  );
}
