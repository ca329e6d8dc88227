import { useState } from 'react';
import { switchCompanion, useBasics, useCompanion } from '../../app/basics.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { ChoiceCard, ChoiceCards } from '../../ui/choice-cards.tsx';
import { withHue } from '../../ui/classes.ts';
import { Face } from '../../ui/face/face.tsx';
import { toastError } from '../../ui/toast.tsx';
import { Question, type StepProps } from './question.tsx';

const PLEASED = { valence: 0.2, arousal: 0.15, intensity: 0.3, leading: 'admiration' } as const;

export function CompanionStep({ onNext, onBack }: StepProps) {
  const identities = useBasics((basics) => basics.identities);
  const [chosen, setChosen] = useState(useCompanion().key);
  const next = useAction(() => switchCompanion(chosen).then(onNext));
  const choose = (key: string) => {
    setChosen(key);
    // At once, so that the page takes on their colour.
    switchCompanion(key).catch(toastError);
  };
  return (
    <Question title={t('firstRun.who')} line={t('firstRun.whoLine')} {...{ next, onBack }}>
      <ChoiceCards label={t('common.companion')} value={chosen} onChange={choose} className="grid-cols-2 gap-3">
        {identities.map(({ key, name, tagline, avatar }) => (
          <ChoiceCard
            key={key}
            value={key}
            style={withHue(avatar.hue)}
            className="flex-col items-center rounded-3xl px-4 py-3.5 xl:py-6"
          >
            <Face avatar={avatar} size={72} alive={key === chosen} mood={key === chosen ? PLEASED : undefined} />
            <span className="wrap-anywhere mt-2 text-center font-medium font-serif text-lg">{name}</span>
            <span className="text-center text-muted text-xs">{tagline}</span>
          </ChoiceCard>
        ))}
      </ChoiceCards>
    </Question>
  );
}
