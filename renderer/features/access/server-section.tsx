import { useState } from 'react';
import type { AccessChoice, AccessView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { SwitchField } from '../../ui/toggles.tsx';

const HIGHEST_PORT = 65_535;

function ServerControls({ access }: { access: AccessView }) {
  const [typed, setTyped] = useState<string>();
  const change = useAction(async (json: Partial<AccessChoice>) => {
    await unwrap(api.access.$patch({ json }));
    setTyped(undefined);
  });
  const port = Number(typed ?? access.port);
  const isPort = typed === undefined || (/^\d+$/.test(typed) && port <= HIGHEST_PORT);
  const retry = access.failure ? () => change.run({ enabled: true }) : undefined;
  return (
    <Card className="flex flex-col gap-5">
      <SwitchField
        label={t('access.server.enable')}
        hint={t('access.server.enableHint')}
        checked={access.enabled}
        onChange={(enabled) => change.run({ enabled, ...(isPort && { port }) })}
      />
      <form
        className="flex items-start gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (isPort) void change.run({ port });
        }}
      >
        <TextField
          label={t('common.port')}
          hint={t('access.server.portHint')}
          error={isPort ? undefined : t('access.server.badPort', { highest: HIGHEST_PORT })}
          inputMode="numeric"
          className="max-w-32"
          value={typed ?? String(access.port)}
          onChange={setTyped}
        />
        {isPort && port !== access.port && (
          <Button type="submit" className="mt-7" busy={change.pending}>
            {t('access.server.usePort')}
          </Button>
        )}
      </form>
      <ErrorNotice error={change.error ?? access.failure ?? undefined} onRetry={retry} />
    </Card>
  );
}

export function ServerSection({ access }: { access: AccessView }) {
  if (access.switchable) return <ServerControls access={access} />;
  return <Notice>{t('access.server.fixed')}</Notice>;
}
