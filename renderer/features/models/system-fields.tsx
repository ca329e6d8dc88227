import { PlugZap } from 'lucide-react';
import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import type { ApiError } from '../../client/api-error.ts';
import { PROVIDER_LABELS } from '../../client/error-words.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { capitalise, formatDuration } from '../../ui/format.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { BuiltInModels } from './built-in-models.tsx';
import { ServiceFields, type ServiceProps } from './service-fields.tsx';
import { settingsOf } from './system-form.ts';

interface Props extends Omit<ServiceProps, 'problemWith'> {
  /** From the last attempt to save. */
  saveError: ApiError | undefined;
  /** Leaves out the test and the rarer options. */
  isBrief?: boolean;
}

/** The fields for the place that a system runs in, and its connection test. */
export function SystemFields({ saveError, isBrief, ...props }: Props) {
  const { form, onChange, system } = props;
  const [tested, setTested] = useState<{ form: typeof form; success?: string }>();
  const test = useAction(async () => {
    setTested({ form });
    const { model, elapsedMs, contextTokens } = await unwrap(
      api.models.test.$post({ json: { ...settingsOf(form), system } }),
    );
    setTested({
      form,
      success: t('models.test.passed', { model, time: formatDuration(elapsedMs), tokens: contextTokens }),
    });
  });
  // A result says nothing about settings that have changed since.
  const [success, failure] = tested?.form === form ? [tested.success, test.error] : [];
  const problemWith = (field: string) => {
    const problem =
      failure?.problemWith(`provider.${field}`) ?? saveError?.problemWith(`${system.toLowerCase()}.provider.${field}`);
    return problem && capitalise(problem);
  };
  return (
    <div className="flex flex-col gap-4">
      {form.place === 'builtIn' && <BuiltInModels {...{ form, onChange }} />}
      {form.place === 'file' && (
        <TextField
          label={PROVIDER_LABELS.modelPath}
          hint={t('models.pathHint')}
          error={problemWith('modelPath')}
          spellCheck={false}
          value={form.modelPath}
          onChange={(modelPath) => onChange({ ...form, modelPath })}
        />
      )}
      {form.place !== 'builtIn' && form.place !== 'file' && <ServiceFields {...props} problemWith={problemWith} />}
      <div hidden={isBrief} className="flex items-start justify-between gap-4">
        <Fold label={t('models.more')}>
          <TextField
            label={PROVIDER_LABELS.contextTokens}
            type="number"
            placeholder={t('common.automatic')}
            hint={t('models.contextHint')}
            error={problemWith('contextTokens')}
            value={form.contextTokens}
            onChange={(contextTokens) => onChange({ ...form, contextTokens })}
          />
        </Fold>
        <Button size="small" icon={PlugZap} busy={test.pending} onClick={() => test.run()}>
          {t('models.test.run')}
        </Button>
      </div>
      {success && <Notice tone="good">{success}</Notice>}
      <ErrorNotice error={failure} />
    </div>
  );
}
