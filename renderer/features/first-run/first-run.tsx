import { useState } from 'react';
import { t } from '../../language/words.ts';
import { classes } from '../../ui/classes.ts';
import { CompanionStep } from './companion-step.tsx';
import { ModelStep } from './model-step.tsx';
import { NameStep } from './name-step.tsx';
import { ReadyStep } from './ready-step.tsx';

const STEPS = Object.entries({ name: NameStep, companion: CompanionStep, model: ModelStep, ready: ReadyStep });

export function FirstRun() {
  const [place, setPlace] = useState(0);
  const Step = STEPS[place]?.[1] ?? ReadyStep;
  return (
    <main className="relative flex flex-1 flex-col overflow-y-auto bg-[radial-gradient(70rem_34rem_at_top,var(--tw-gradient-from),transparent)] bg-surface from-glow/20">
      <div
        role="img"
        aria-label={t('firstRun.step', { step: place + 1, steps: STEPS.length })}
        className="flex shrink-0 justify-center gap-1.5 pt-6 pb-3"
      >
        {STEPS.map(([name], other) => (
          <span
            key={name}
            className={classes(
              'h-1.5 rounded-full transition-all duration-500',
              other === place ? 'w-6 bg-accent' : 'w-1.5 bg-muted/30',
            )}
          />
        ))}
      </div>
      <Step onNext={() => setPlace(place + 1)} onBack={() => setPlace(place - 1)} />
    </main>
  );
}
