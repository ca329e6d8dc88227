import { useState } from 'react';
import { useBasics, usePair } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { classes } from '../../ui/classes.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { useProtection } from '../privacy/protection.ts';
import { CompanionStep } from './companion-step.tsx';
import { ModelStep } from './model-step.tsx';
import { NameStep } from './name-step.tsx';
import { ProtectStep } from './protect-step.tsx';
import { ReadyStep } from './ready-step.tsx';

const STEPS = Object.entries({
  name: NameStep,
  protect: ProtectStep,
  companion: CompanionStep,
  model: ModelStep,
  ready: ReadyStep,
});
const PROTECT = 1;

function Steps({ isEncrypted }: { isEncrypted: boolean }) {
  const { userId } = usePair();
  const hasName = useBasics(({ profiles }) => profiles.some(({ id, name }) => id === userId && name));
  // Encrypting starts the page again.
  const [place, setPlace] = useState(isEncrypted && hasName ? PROTECT + 1 : 0);
  const move = (by: number) => setPlace(place + by * (isEncrypted && place + by === PROTECT ? 2 : 1));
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
      <Step onNext={() => move(1)} onBack={() => move(-1)} />
    </main>
  );
}

export function FirstRun() {
  const { data, error, reload } = useProtection();
  return data ? <Steps isEncrypted={data.isEncrypted} /> : <ErrorNotice error={error} onRetry={reload} />;
}
