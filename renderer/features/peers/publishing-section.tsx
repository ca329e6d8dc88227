import { useState } from 'react';
import type { PublishingView } from '../../../core/contract.ts';
import { useBasics } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { Copyable } from './copyable.tsx';
import { PersonaChoice } from './persona-choice.tsx';

const save = (json: Partial<Pick<PublishingView, 'enabled' | 'port' | 'personaKeys'>>) =>
  unwrap(api.aira.publishing.$patch({ json }));

function PortForm({ port }: { port: number }) {
  const [typed, setTyped] = useState(String(port));
  const move = useAction(() => save({ port: Number(typed) }));
  return (
    <form
      className="flex items-start gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void move.run();
      }}
    >
      <TextField
        label={t('common.port')}
        hint={t('peers.publishing.portHint')}
        inputMode="numeric"
        error={move.error?.message}
        value={typed}
        onChange={(text) => setTyped(text.replace(/\D/g, ''))}
      />
      <Button type="submit" className="mt-7" busy={move.pending} disabled={typed === '' || Number(typed) === port}>
        {t('peers.publishing.change')}
      </Button>
    </form>
  );
}

function Published({ publishing: { personaKeys, agents, port, problem } }: { publishing: PublishingView }) {
  const identities = useBasics((basics) => basics.identities);
  const nameFor = (personaKey: string) => identities.find(({ key }) => key === personaKey)?.name ?? personaKey;
  return (
    <div className="flex flex-col gap-5 border-t pt-5">
      <PersonaChoice
        label={t('peers.publishing.who')}
        hint={t('peers.publishing.whoHint')}
        personaKeys={personaKeys}
        onSave={(keys) => save({ personaKeys: keys })}
      />
      <div className="flex flex-col gap-2 empty:hidden">
        {agents.map(({ personaKey, url }) => (
          <Copyable key={personaKey} label={t('peers.publishing.address', { name: nameFor(personaKey) })} text={url} />
        ))}
        <ErrorNotice error={problem ? { message: problem } : undefined} onRetry={() => save({}).catch(toastError)} />
      </div>
      <PortForm key={port} port={port} />
    </div>
  );
}

export function PublishingSection() {
  const { data, error, reload } = useLoaded(['publishing'], () => unwrap(api.aira.publishing.$get()), [
    'peers',
    'personas',
  ]);
  return (
    <Section title={t('peers.publishing.title')} description={t('peers.publishing.about')}>
      <ErrorNotice error={error} onRetry={reload} />
      {data && (
        <Card className="flex flex-col gap-5">
          <SwitchField
            label={t('peers.publishing.enable')}
            hint={t('peers.publishing.enableHint')}
            checked={data.enabled}
            onChange={(enabled) => save({ enabled }).catch(toastError)}
          />
          {data.enabled && <Published publishing={data} />}
        </Card>
      )}
    </Section>
  );
}
