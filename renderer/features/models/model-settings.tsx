import { Dumbbell } from 'lucide-react';
import { type ComponentProps, useMemo, useState } from 'react';
import type { ModelSettingsView, RoutingMode } from '../../../core/contract.ts';
import { navigate, useLeaveGuard } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { type Choice, SelectField } from '../../ui/field.tsx';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { Card, Page, Section } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { PLACES } from './places.ts';
import { SmallModels } from './small-models.tsx';
import { SystemFields } from './system-fields.tsx';
import { blankForm, formOf, type SystemForm, settingsOf } from './system-form.ts';

const ROUTINGS: Choice<RoutingMode>[] = [
  { value: 'auto', label: t('models.routing.auto') },
  { value: 'model', label: t('models.routing.model') },
  { value: 'S1', label: t('models.routing.s1') },
  { value: 'S2', label: t('models.routing.s2') },
];

interface Forms {
  s1: SystemForm;
  s2: SystemForm | null;
  routing: RoutingMode;
}

function SystemCard(props: ComponentProps<typeof SystemFields>) {
  const { form, onChange } = props;
  return (
    <>
      <SelectField
        label={t('models.where')}
        hint={PLACES.find(({ value }) => value === form.place)?.line}
        value={form.place}
        options={PLACES}
        onChange={(place) => onChange(blankForm(place))}
      />
      <SystemFields {...props} />
    </>
  );
}

function LanguageModels({ view }: { view: ModelSettingsView }) {
  const { settings } = view;
  const [edited, setEdited] = useState<Forms>();
  const [leaving, setLeaving] = useState<{ leave: () => void }>();
  const saved = useMemo(
    () => ({ s1: formOf(settings.s1), s2: settings.s2 && formOf(settings.s2), routing: settings.routing }),
    [settings],
  );
  const { s1, s2, routing } = edited ?? saved;
  const change = (changes: Partial<Forms>) => setEdited({ s1, s2, routing, ...changes });
  const save = useAction(async () => {
    await unwrap(api.models.settings.$put({ json: { s1: settingsOf(s1), s2: s2 && settingsOf(s2), routing } }));
    setEdited(undefined);
    toast(t('models.saved'));
  });
  useLeaveGuard(edited !== undefined, (leave) => setLeaving({ leave }));
  const shared = { view, saveError: edited && save.error };
  return (
    <div className="flex flex-col gap-8">
      <Section title={t('common.system1')} description={t('models.s1')}>
        <Card className="flex flex-col gap-4">
          <SystemCard {...shared} system="S1" form={s1} onChange={(form) => change({ s1: form })} />
        </Card>
      </Section>
      <Section title={t('common.system2')} description={t('models.s2')}>
        <Card className="flex flex-col gap-4">
          <SwitchField
            label={t('models.ownS2')}
            hint={t('models.ownS2Hint')}
            checked={s2 !== null}
            onChange={(isOn) => change({ s2: isOn ? s1 : null })}
          />
          {s2 && <SystemCard {...shared} system="S2" form={s2} onChange={(form) => change({ s2: form })} />}
          <SelectField
            label={t('models.routing.label')}
            hint={t('models.routing.hint')}
            value={routing}
            options={ROUTINGS}
            onChange={(mode) => change({ routing: mode })}
          />
        </Card>
      </Section>
      {edited && (
        <div className="floating sticky bottom-4 flex animate-rise flex-col gap-2 rounded-3xl p-2">
          <ErrorNotice error={save.error} />
          <div className="flex items-center gap-2 pl-3">
            <p className="flex-1">{t('models.unsaved')}</p>
            <Button variant="ghost" onClick={() => setEdited(undefined)}>
              {t('common.discard')}
            </Button>
            <Button variant="primary" busy={save.pending} onClick={() => save.run()}>
              {t('common.save')}
            </Button>
          </div>
        </div>
      )}
      {leaving && (
        <ConfirmDialog
          title={t('models.askToLeave')}
          description={t('models.askToLeaveAbout')}
          confirmLabel={t('models.leave')}
          danger
          onConfirm={async () => leaving.leave()}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </div>
  );
}

export function ModelSettings() {
  const { data, error, reload } = useLoaded(['settings'], () => unwrap(api.models.settings.$get()), ['settings']);
  return (
    <Page title={t('settings.models.title')} description={t('models.about')}>
      {data ? <LanguageModels view={data} /> : error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />}
      <Card className="flex items-center justify-between gap-6">
        <p className="text-muted">{t('models.unsure')}</p>
        <Button icon={Dumbbell} onClick={() => navigate('settings', 'gym')}>
          {t('models.compare')}
        </Button>
      </Card>
      <SmallModels />
    </Page>
  );
}
