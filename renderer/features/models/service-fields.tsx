import { useState } from 'react';
import type { ModelSettingsView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { PROVIDER_LABELS } from '../../client/error-words.ts';
import { useLoaded } from '../../client/queries.ts';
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
  keychain: 'It is encrypted by your system’s keychain.',
  file: 'It is kept unencrypted, in a file that only you can read.',
};

function KeyField({ form, onChange, view: { settings, keys }, system }: ServiceProps) {
  const { provider } = (system === 'S2' && settings.s2) || settings.s1;
  // A key belongs to the address that it was saved for.
  const isSameService = provider.kind === form.place && (provider.baseUrl ?? '') === form.baseUrl;
  const source = isSameService && form.apiKey !== '' ? keys[system === 'S1' ? 's1' : 's2'] : 'none';
  const unset = {
    saved: 'A key is saved',
    environment: 'Taken from RAPPORT_API_KEY',
    given: 'Given when Rapport started',
    none: form.place === 'gemini' ? '' : 'Optional',
  }[source];
  const use =
    { vertex: 'Without one, this computer’s Google Cloud sign-in is used.', gemini: 'From Google AI Studio.' }[
      form.place as string
    ] ?? 'Only if the server asks for one.';
  return (
    <div className="relative">
      <TextField
        label="API key"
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
          Remove key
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
      label="Models that it offers"
      hint={options.length === 0 && 'It lists none. Load a model there first.'}
      value={data.models.includes(form.model) ? form.model : ''}
      options={[{ value: '', label: 'Choose one' }, ...options]}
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
        label="Model"
        placeholder={form.place === 'openai' ? 'The server’s own choice' : view.geminiDefaults[system]}
        hint="The id by which the service knows it."
        spellCheck={false}
        value={form.model}
        onChange={(model) => onChange({ ...form, model })}
      />
      {listed === service ? (
        <OfferedModels {...{ form, onChange }} />
      ) : (
        <Button size="small" variant="ghost" className="absolute -top-1 right-0" onClick={() => setListed(service)}>
          List its models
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
            hint="Type it, or pick a well-known server below."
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
          <TextField
            label={PROVIDER_LABELS.projectId}
            hint="The Google Cloud project that is billed."
            {...bind('projectId')}
          />
          <TextField
            label={PROVIDER_LABELS.location}
            placeholder="global"
            hint="The region that serves the model."
            {...bind('location')}
          />
        </div>
      )}
      <KeyField {...props} />
      <ModelField {...props} />
    </>
  );
}
