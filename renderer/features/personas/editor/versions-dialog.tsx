import { RotateCcw } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { PersonaView } from '../../../../core/contract.ts';
import { useAction, useLoaded } from '../../../client/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { formatDay, formatTime } from '../../../ui/format.ts';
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
    (path === 'avatar.picture' && from.get(path) ? 'An uploaded picture' : from.get(path)) || 'None';
  return (
    <dl className="wrap-anywhere flex flex-col gap-3 whitespace-pre-line">
      {paths.map((path) => (
        <div key={path}>
          <dt className="eyebrow">{fieldName(path)}</dt>
          <dd>{shown(path, values)}</dd>
          {now && <dd className="line-clamp-2 text-muted text-xs">Now: {shown(path, now)}</dd>}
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
            Restore this version
          </Button>
        )}
      </div>
      <ErrorNotice error={restoring.error} />
      {isDirty && <p className="text-danger text-xs">Restoring discards your unsaved changes.</p>}
      {changed.length === 0 ? (
        <FieldList paths={[...values.keys()]} values={values} />
      ) : (
        <>
          <FieldList paths={changed} values={values} now={fieldsOf(current.persona)} />
          <Fold label="Everything in this version">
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
      title="Versions"
      description="Every save is kept. Restoring one saves it again as the newest."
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
          <Tabs.List aria-label="Versions" className="flex w-44 shrink-0 flex-col gap-0.5 overflow-y-auto">
            {versions.map(({ version, savedAt }) => (
              <Tabs.Trigger
                key={version}
                value={String(version)}
                className="rounded-xl px-3 py-2 text-left -outline-offset-2 hover:bg-wash aria-selected:bg-wash"
              >
                <span className="flex items-center justify-between font-medium">
                  Version {version} {version === props.current.version && <Badge accent>Now</Badge>}
                </span>
                <span className="text-muted text-xs">
                  {formatDay(savedAt)}, {formatTime(savedAt)}
                </span>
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
