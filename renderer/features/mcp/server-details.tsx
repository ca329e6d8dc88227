import { useId } from 'react';
import type { ServerView } from '../../../core/contract.ts';
import { useBasics, usePair } from '../../app/basics.ts';
import { unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Fold } from '../../ui/fold.tsx';
import { formatTime } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { changeServer, serverRoute } from './servers-api.ts';

interface Props {
  server: ServerView;
}

const NOTE = 'text-muted text-xs';

function ToolList({ server }: Props) {
  const { userId } = usePair();
  const { tools, alwaysAllowed } = server;
  const absent = alwaysAllowed.filter((name) => !tools.some((tool) => tool.name === name));
  const rows = [...tools, ...absent.map((name) => ({ name, title: name, description: t('mcp.details.absent') }))];
  if (rows.length === 0) return <p className={NOTE}>{t('mcp.details.noTools')}</p>;
  return (
    <div className="flex flex-col gap-3 pb-3">
      <div className={`${NOTE} flex justify-between gap-6`}>
        <p>{t('mcp.details.asks')}</p>
        <p className="shrink-0 font-medium">{t('common.alwaysAllow')}</p>
      </div>
      {rows.map(({ name, title, description }) => (
        <SwitchField
          key={name}
          label={title}
          hint={<span className="wrap-anywhere line-clamp-2">{description}</span>}
          checked={alwaysAllowed.includes(name)}
          onChange={(isOn) => changeServer(server, { userId, alwaysAllow: { [name]: isOn } }).catch(toastError)}
        />
      ))}
    </div>
  );
}

function CompanionList({ server }: Props) {
  const identities = useBasics((basics) => basics.identities);
  const id = useId();
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-x-5 gap-y-2.5 pb-3">
      <legend className={`${NOTE} pb-2.5`}>{t('mcp.details.who')}</legend>
      {identities.map(({ key, name }) => (
        <div key={key} className="flex min-w-0 items-center gap-2">
          <Checkbox
            id={`${id}-${key}`}
            checked={server.personaKeys.includes(key)}
            onChange={(isOn) => changeServer(server, { personas: { [key]: isOn } }).catch(toastError)}
          />
          <label htmlFor={`${id}-${key}`} className="truncate">
            {name}
          </label>
        </div>
      ))}
    </fieldset>
  );
}

function LogLines({ server: { id, name } }: Props) {
  const { data, error, reload } = useLoaded(['mcp-logs', id], () => unwrap(serverRoute.logs.$get({ param: { id } })), [
    'mcp',
  ]);
  if (!data) return <ErrorNotice error={error} onRetry={reload} />;
  if (data.lines.length === 0) return <p className={NOTE}>{t('mcp.details.noLog')}</p>;
  return (
    // The reversed column starts scrolled to the newest line, and stays there.
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
      tabIndex={0}
      aria-label={t('mcp.details.logOf', { name })}
      className="flex max-h-56 flex-col-reverse overflow-y-auto rounded-xl bg-wash p-3 font-mono text-xs"
    >
      <ol>
        {data.lines.map((line) => (
          <li key={line.id} className="flex gap-3">
            <time className="shrink-0 text-muted">{formatTime(line.at)}</time>
            <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">{line.text}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ServerDetails({ server }: Props) {
  const companions = useBasics(({ identities }) => identities.length);
  const { tools, alwaysAllowed, personaKeys } = server;
  const counts = { tools: tools.length, allowed: alwaysAllowed.length };
  return (
    <div className="flex flex-col gap-0.5">
      <Fold label={t(counts.allowed > 0 ? 'mcp.details.toolsAllowed' : 'mcp.details.tools', counts)}>
        <ToolList server={server} />
      </Fold>
      <Fold
        label={
          personaKeys.length === companions
            ? t('mcp.details.allCompanions')
            : t('mcp.details.companions', { some: personaKeys.length, all: companions })
        }
      >
        <CompanionList server={server} />
      </Fold>
      <Fold label={t('mcp.details.log')}>
        <LogLines server={server} />
      </Fold>
    </div>
  );
}
