import { RotateCcw } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { PersonaView } from '../../../../core/contract.ts';
import { useAction, useLoaded } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { formatDayAndTime } from '../../../ui/format.ts';
import { ErrorNotice, Loading } from '../../../ui/notice.tsx';
import { Badge } from '../../../ui/page.tsx';
import { fieldName } from '../field-names.ts';
import { readVersions, restorePersona } from '../personas-store.ts';
import { changedPaths, fieldsOf } from './version-fields.ts';

interface Props {
  current: PersonaView;
  isDirty: boolean;
  onRestored: (restored: PersonaView) => void;
  onClose: () => void;
}

function FieldList({
  paths,
  values,
  now,
}: {
  paths: string[];
  values: Map<string, string>;
  now?: Map<string, string>;
}) {
  const shown = (path: string, from: Map<string, string>) =>
    (path === 'avatar.picture' && from.get(path) ? t('personas.versions.picture') : from.get(path)) || t('common.none');
  return (
    <dl className="wrap-anywhere flex flex-col gap-3 whitespace-pre-line">
      {paths.map((path) => (
        <div key={path}>
          <dt className="eyebrow">{fieldName(path)}</dt>
          <dd>{shown(path, values)}</dd>
          {now && (
            <dd className="line-clamp-2 text-muted text-xs">
              {t('personas.versions.now', { value: shown(path, now) })}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

function Version({ view: { persona, version }, current, isDirty, onRestored, onClose }: Props & { view: PersonaView }) {
  const restoring = useAction(async () => {
    onRestored(await restorePersona(persona.key, version));
    onClose();
  });
  const values = fieldsOf(persona);
  const changed = changedPaths(persona, current.persona);
  return (
    <div className="flex flex-col gap-4 p-1">
      <div className="flex items-center gap-3">
        <Face avatar={persona.avatar} size={40} />
        <p className="min-w-0 flex-1 truncate font-medium font-serif text-lg">{persona.name}</p>
        {(changed.length > 0 || isDirty) && (
          <Button
            size="small"
            variant="primary"
            icon={RotateCcw}
            busy={restoring.pending}
            onClick={() => restoring.run()}
          >
            {t('personas.versions.restore')}
          </Button>
        )}
      </div>
      <ErrorNotice error={restoring.error} />
      {isDirty && <p className="text-danger text-xs">{t('personas.versions.discards')}</p>}
      {changed.length === 0 ? (
        <FieldList paths={[...values.keys()]} values={values} />
      ) : (
        <>
          <FieldList paths={changed} values={values} now={fieldsOf(current.persona)} />
          <Fold label={t('personas.versions.everything')}>
            <FieldList paths={[...values.keys()]} values={values} />
          </Fold>
        </>
      )}
    </div>
  );
}

export function VersionsDialog(props: Props) {
  const { key } = props.current.persona;
  const { data: versions, error, reload } = useLoaded(['versions', key], () => readVersions(key));
  return (
    <Dialog
      title={t('personas.versions.title')}
      description={t('personas.versions.about')}
      place="wide"
      onClose={props.onClose}
    >
      <ErrorNotice error={error} onRetry={reload} />
      {!versions && !error && <Loading />}
      {versions && (
        <Tabs.Root
          orientation="vertical"
          defaultValue={String((versions[1] ?? versions[0])?.version)}
          className="flex h-96 min-h-0 gap-4"
        >
          <Tabs.List
            aria-label={t('personas.versions.title')}
            className="flex w-44 shrink-0 flex-col gap-0.5 overflow-y-auto"
          >
            {versions.map(({ version, savedAt }) => (
              <Tabs.Trigger
                key={version}
                value={String(version)}
                className="rounded-xl px-3 py-2 text-left -outline-offset-2 hover:bg-wash aria-selected:bg-wash"
              >
                <span className="flex items-center justify-between font-medium">
                  {t('personas.versions.one', { version })}{' '}
                  {version === props.current.version && <Badge accent>{t('common.now')}</Badge>}
                </span>
                <span className="text-muted text-xs">{formatDayAndTime(savedAt)}</span>
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {versions.map((view) => (
            <Tabs.Content
              key={view.version}
              value={String(view.version)}
              className="min-w-0 flex-1 overflow-y-auto rounded-lg"
            >
              <Version {...props} view={view} />
            </Tabs.Content>
          ))}
        </Tabs.Root>
      )}
    </Dialog>
  );
}
