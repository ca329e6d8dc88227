import { savePreferences, useCompanion } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Face } from '../../ui/face/face.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Question, type StepProps } from './question.tsx';

const finish = () => savePreferences({ setupDone: true });

/** Loads the small models, and then opens the chat. */
export function ReadyStep({ onBack }: StepProps) {
  const { name, avatar } = useCompanion();
  const { error, reload } = useLoaded(['prepare'], () =>
    unwrap(api.models.small.prepare.$post())
      .then(finish)
      .then(() => null),
  );
  const next = useAction(finish);
  return (
    <Question
      title={t('firstRun.waking', { name })}
      line={t('firstRun.wakingLine')}
      picture={<Face avatar={avatar} size={128} alive thinking={!error} className="mx-auto mb-6" />}
      nextLabel={error ? t('firstRun.anyway') : t('firstRun.noWait')}
      {...{ next, onBack }}
    >
      <ErrorNotice error={error} onRetry={reload} />
    </Question>
  );
}
