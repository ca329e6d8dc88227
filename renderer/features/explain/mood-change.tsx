import { Smile } from 'lucide-react';
import type { MoodStep, Stance } from '../../../core/contract.ts';
import { emotionName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';
import { Fold } from '../../ui/fold.tsx';
import { capitalise } from '../../ui/format.ts';
import { type Effect, figure, Step, Sum } from './step.tsx';

const SHOWN_UNFOLDED = 3;

const APPRAISALS: Record<Stance, string> = {
  hostile: t('explain.mood.hostile'),
  venting: t('explain.mood.venting'),
  confiding: t('explain.mood.confiding'),
  warm: t('explain.mood.warm'),
  neutral: t('explain.mood.neutral'),
};

function arithmetic(step: MoodStep, { volatility, maxDelta }: Effect['config']) {
  const { before, stirred, forgiven, sobered = 0, added, after } = step;
  const terms = [
    stirred > 0 && t('explain.mood.stirred', { stirred: figure(stirred), volatility: figure(volatility) }),
    stirred * volatility > maxDelta && t('explain.mood.capped', { most: figure(maxDelta) }),
    forgiven > 0 && t('explain.mood.forgiven', { forgiven: figure(forgiven) }),
    sobered > 0 && t('explain.mood.sobered', { sobered: figure(sobered) }),
    before - forgiven - sobered + added > after && t('explain.mood.clamped'),
  ];
  return [figure(before), ...terms].filter(Boolean).join(' ');
}

export function MoodChange({ effect: { mood, stance, appraisal, config, distress } }: { effect: Effect }) {
  const moved = mood
    .filter(({ emotion, added, forgiven, sobered }) => emotion !== 'neutral' && (added > 0 || forgiven > 0 || sobered))
    .sort((left, right) => right.after - left.after);
  const sums = moved.map((step) => (
    <Sum key={step.emotion} label={capitalise(emotionName(step.emotion))} before={step.before} after={step.after}>
      {arithmetic(step, config)}
    </Sum>
  ));
  return (
    <Step icon={Smile} title={t('explain.mood.title')}>
      <p>
        {appraisal === 'mirror'
          ? t('explain.mood.mirror')
          : APPRAISALS[distress && (stance === 'warm' || stance === 'neutral') ? 'confiding' : stance]}
      </p>
      {distress && <p>{t('explain.mood.distress')}</p>}
      {sums.slice(0, SHOWN_UNFOLDED)}
      {sums.length > SHOWN_UNFOLDED && (
        <Fold label={t('explain.mood.more', { rest: sums.length - SHOWN_UNFOLDED })}>
          <div className="flex flex-col gap-2.5">{sums.slice(SHOWN_UNFOLDED)}</div>
        </Fold>
      )}
      <p className="text-muted text-xs">
        {moved.length === 0 && `${t('explain.mood.unmoved')} `}
        {t('explain.mood.decay', { decay: figure(config.decay) })}
      </p>
    </Step>
  );
}
