import { useState } from 'react';
import type { ModelSettingsView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { PROVIDER_LABELS } from '../../client/error-words.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { type Choice, SelectField, TextField } from '../../ui/field.tsx';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { type SystemFormProps, settingsOf } from './system-form.ts';

export interface ServiceProps extends SystemFormProps {
  view: ModelSettingsView;
  system: 'S1' | 'S2';
  /** What is wrong with a field of the provider, if anything. */
  problemWith: (field: string) => string | undefined;
}

const PROTECTIONS = {
  keychain: t('models.key.keychain'),
  file: t('models.key.file'),
  untried: t('privacy.keysUntried'),
};

function KeyField({ form, onChange, view: { settings, keys }, system }: ServiceProps) {
  const { provider } = (system === 'S2' && settings.s2) || settings.s1;
  // A key belongs to the address that it was saved for.
  const isSameService = provider.kind === form.place && (provider.baseUrl ?? '') === form.baseUrl;
  const source = isSameService && form.apiKey !== '' ? keys[system === 'S1' ? 's1' : 's2'] : 'none';
  const unset = {
    saved: t('models.key.saved'),
    environment: t('models.key.environment'),
    given: t('models.key.given'),
    none: form.place === 'gemini' ? '' : t('models.key.optional'),
  }[source];
  const use =
    { vertex: t('models.key.vertex'), gemini: t('models.key.gemini') }[form.place as string] ?? t('models.key.server');
  return (
    <div className="relative">
      <TextField
        label={t('models.key.label')}
        type="password"
        placeholder={unset}
        hint={`${use} ${PROTECTIONS[keys.protection]}`}
        value={form.apiKey ?? ''}
        onChange={(apiKey) => onChange({ ...form, apiKey: apiKey || undefined })}
      />
      {source === 'saved' && (
        <Button
          size="small"
          variant="ghost"
          className="absolute -top-1 right-0"
          onClick={() => onChange({ ...form, apiKey: '' })}
        >
          {t('models.key.remove')}
        </Button>
      )}
    </div>
  );
}

function OfferedModels({ form, onChange }: SystemFormProps) {
  const { data, error, reload } = useLoaded(['offered', settingsOf(form).provider], () =>
    unwrap(api.models.offered.$post({ json: settingsOf(form) })),
  );
  if (!data) return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
  const options: Choice<string>[] = data.models.map((id) => ({ value: id, label: id }));
  return (
    <SelectField
      label={t('models.service.offered')}
      hint={options.length === 0 && t('models.service.noneOffered')}
      value={data.models.includes(form.model) ? form.model : ''}
      options={[{ value: '', label: t('models.service.choose') }, ...options]}
      onChange={(model) => onChange({ ...form, model })}
    />
  );
}

function ModelField({ form, onChange, view, system }: ServiceProps) {
  const service = JSON.stringify(settingsOf(form).provider);
  const [listed, setListed] = useState<string>();
  return (
    <div className="relative flex flex-col gap-4">
      <TextField
        label={t('models.service.model')}
        placeholder={form.place === 'openai' ? t('models.service.ownChoice') : view.geminiDefaults[system]}
        hint={t('models.service.modelHint')}
        spellCheck={false}
        value={form.model}
        onChange={(model) => onChange({ ...form, model })}
      />
      {listed === service ? (
        <OfferedModels {...{ form, onChange }} />
      ) : (
        <Button size="small" variant="ghost" className="absolute -top-1 right-0" onClick={() => setListed(service)}>
          {t('models.service.list')}
        </Button>
      )}
    </div>
  );
}

export function ServiceFields(props: ServiceProps) {
  const { form, onChange, view, problemWith } = props;
  const bind = (field: 'baseUrl' | 'projectId' | 'location') => ({
    value: form[field],
    error: problemWith(field),
    spellCheck: false,
    onChange: (value: string) => onChange({ ...form, [field]: value }),
  });
  return (
    <>
      {form.place === 'openai' && (
        <div className="flex flex-col gap-2">
          <TextField
            label={PROVIDER_LABELS.baseUrl}
            placeholder="http://127.0.0.1:11434/v1"
            hint={t('models.service.addressHint')}
            {...bind('baseUrl')}
          />
          <div className="flex flex-wrap gap-1.5">
            {view.presets.map(({ id, name, baseUrl }) => (
              <Button
                key={id}
                size="small"
                aria-pressed={form.baseUrl === baseUrl}
                className="aria-pressed:border-accent aria-pressed:bg-accent-soft"
                onClick={() => onChange({ ...form, baseUrl, model: '', apiKey: undefined })}
              >
                {name}
              </Button>
            ))}
          </div>
        </div>
      )}
      {form.place === 'vertex' && (
        <div className="grid grid-cols-2 gap-4">
          <TextField label={PROVIDER_LABELS.projectId} hint={t('models.service.projectHint')} {...bind('projectId')} />
          <TextField
            label={PROVIDER_LABELS.location}
            placeholder="global"
            hint={t('models.service.locationHint')}
            {...bind('location')}
          />
        </div>
      )}
      <KeyField {...props} />
      <ModelField {...props} />
    </>
  );
}
