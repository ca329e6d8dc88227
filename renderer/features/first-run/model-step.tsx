import { useState } from 'react';
import type { ModelSettingsView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ChoiceCard, ChoiceCards } from '../../ui/choice-cards.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { PLACES } from '../models/places.ts';
import { SystemFields } from '../models/system-fields.tsx';
import { blankForm, formOf, settingsOf } from '../models/system-form.ts';
import { isUnderWay, useCatalogue } from '../models/use-catalogue.ts';
import { Question, type StepProps } from './question.tsx';

function ModelQuestions({ view, onNext, onBack }: StepProps & { view: ModelSettingsView }) {
  const given = formOf(view.settings.s1);
  const [form, setForm] = useState(given);
  const [isPlaced, setPlaced] = useState(false);
  const { data: catalogue } = useCatalogue();
  const choosePlace = useAction(async () => setPlaced(true));
  const save = useAction(async () => {
    const s2 = form.place === given.place ? view.settings.s2 : null;
    await unwrap(api.models.settings.$put({ json: { ...view.settings, s1: settingsOf(form), s2 } }));
    onNext();
  });

  if (!isPlaced) {
    return (
      <Question
        key="place"
        title={t('firstRun.where')}
        line={t('firstRun.whereLine')}
        next={choosePlace}
        onBack={onBack}
      >
        <ChoiceCards
          label={t('firstRun.place')}
          value={form.place}
          onChange={(place) => setForm(place === given.place ? given : blankForm(place))}
          className="gap-1.5"
        >
          {PLACES.map(({ value, label, line, icon: Icon }) => (
            <ChoiceCard key={value} value={value} className="items-center gap-3.5 px-4 py-2.5 xl:py-3.5">
              <Icon size={20} className="text-muted group-aria-checked:text-accent" />
              <span>
                <span className="block font-medium">{label}</span>
                <span className="block text-muted text-xs">{line}</span>
              </span>
            </ChoiceCard>
          ))}
        </ChoiceCards>
      </Question>
    );
  }

  const isComing = (id: string) =>
    catalogue?.downloads.some((download) => download.modelId === id && isUnderWay(download));
  const hasModel = catalogue?.chatModels.some(
    ({ id, installed }) => (!form.model || id === form.model) && (installed || isComing(id)),
  );
  const place = PLACES.find(({ value }) => value === form.place);
  const later = (
    <Button variant="ghost" onClick={onNext}>
      {t('firstRun.later')}
    </Button>
  );
  return (
    <Question
      key="details"
      title={form.place === 'builtIn' ? t('firstRun.model') : (place?.label ?? '')}
      line={form.place === 'builtIn' ? t('firstRun.modelLine') : (place?.line ?? '')}
      next={save}
      nextLabel={t('firstRun.start')}
      isReady={form.place !== 'builtIn' || hasModel === true}
      otherwise={later}
      onBack={() => setPlaced(false)}
    >
      <SystemFields
        system="S1"
        form={form}
        onChange={setForm}
        view={view}
        saveError={save.error}
        isBrief={form.place === 'builtIn'}
      />
    </Question>
  );
}

/** Where the model runs, and then that place's details. What was given on the command line comes filled in. */
export function ModelStep(props: StepProps) {
  const { data, error, reload } = useLoaded(['settings'], () => unwrap(api.models.settings.$get()));
  return data ? <ModelQuestions view={data} {...props} /> : <ErrorNotice error={error} onRetry={reload} />;
}
