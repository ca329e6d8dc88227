import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { SystemSettings } from '../../../core/contract.ts';
import { navigate } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { Badge, Card, Section } from '../../ui/page.tsx';
import { type Candidates, distinct, keyOf, placeOf } from './candidates.ts';
import { useChoices } from './gym-store.ts';
import { TickRow } from './tick-row.tsx';

const MOST_MODELS = 8;
const LONG_LIST = 10;

function AddFile({ onClose }: { onClose: () => void }) {
  const [path, setPath] = useState('');
  const add = async () => {
    const json: SystemSettings = { provider: { kind: 'local', modelPath: path.trim() } };
    await unwrap(api.models.offered.$post({ json }));
    useChoices.setState(({ files, models }) => ({
      files: [...files, json],
      models: distinct([...models, json]).slice(0, MOST_MODELS),
    }));
  };
  return (
    <ConfirmDialog title="Add a GGUF file" confirmLabel="Add" disabled={!path.trim()} onConfirm={add} onClose={onClose}>
      <TextField
        label="Path to the file"
        hint="The full path of a chat model in GGUF format."
        spellCheck={false}
        value={path}
        onChange={setPath}
      />
    </ConfirmDialog>
  );
}

export function ModelPicker({ candidates }: { candidates: Candidates }) {
  const { models, files } = useChoices();
  const [search, setSearch] = useState('');
  const [isAdding, setAdding] = useState(false);
  const { isLoaded, nameOf, isUsedFor } = candidates;
  const all = distinct([...candidates.all, ...files, ...models]);
  const shown = all.filter((one) => nameOf(one).toLowerCase().includes(search.trim().toLowerCase()));
  const row = (one: SystemSettings) => {
    const others = models.filter((chosen) => keyOf(chosen) !== keyOf(one));
    const systems = (['S1', 'S2'] as const).filter((system) => isUsedFor(system, one)).map((system) => system[1]);
    return (
      <TickRow
        key={keyOf(one)}
        label={nameOf(one)}
        line={placeOf(one)}
        checked={others.length < models.length}
        disabled={others.length >= MOST_MODELS}
        onChange={(isOn) => useChoices.setState({ models: isOn ? [...others, one] : others })}
      >
        {systems.length > 0 && <Badge accent>System {systems.join(' and ')}</Badge>}
      </TickRow>
    );
  };
  return (
    <Section
      title="Models to compare"
      description={`Up to ${MOST_MODELS}. A service may charge for each task, as it does for a message.`}
      actions={
        <Button size="small" icon={Plus} onClick={() => setAdding(true)}>
          GGUF file
        </Button>
      }
    >
      <ErrorNotice error={candidates.error ?? candidates.listingError} onRetry={candidates.reload} />
      <Card className="flex flex-col gap-2">
        {all.length > LONG_LIST && <TextField label="Find a model" type="search" value={search} onChange={setSearch} />}
        {isLoaded && <ul className="-mx-2 max-h-94 overflow-y-auto px-2 empty:hidden">{shown.map(row)}</ul>}
        {!isLoaded && !candidates.error && <Loading />}
        {isLoaded && all.length > 0 && shown.length === 0 && <p className="text-muted">No model has that name.</p>}
        {isLoaded && all.length < 2 && (
          <div className="flex items-center justify-between gap-4 text-muted">
            Models appear here once you download them or set up a service.
            <Button size="small" onClick={() => navigate('settings', 'models')}>
              Model settings
            </Button>
          </div>
        )}
      </Card>
      {isAdding && <AddFile onClose={() => setAdding(false)} />}
    </Section>
  );
}
