import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { SystemSettings } from '../../../core/contract.ts';
import { navigate } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { formatList } from '../../ui/format.ts';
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
    <ConfirmDialog
      title={t('gym.picker.addFile')}
      confirmLabel={t('common.add')}
      disabled={!path.trim()}
      onConfirm={add}
      onClose={onClose}
    >
      <TextField
        label={t('errors.field.modelPath')}
        hint={t('models.pathHint')}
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
    const systems = (['S1', 'S2'] as const).filter((system) => isUsedFor(system, one)).map((system) => system.slice(1));
    return (
      <TickRow
        key={keyOf(one)}
        label={nameOf(one)}
        line={placeOf(one)}
        checked={others.length < models.length}
        disabled={others.length >= MOST_MODELS}
        onChange={(isOn) => useChoices.setState({ models: isOn ? [...others, one] : others })}
      >
        {systems.length > 0 && <Badge accent>{t('gym.picker.systems', { numbers: formatList(systems) })}</Badge>}
      </TickRow>
    );
  };
  return (
    <Section
      title={t('gym.picker.title')}
      description={t('gym.picker.about', { most: MOST_MODELS })}
      actions={
        <Button size="small" icon={Plus} onClick={() => setAdding(true)}>
          {t('gym.picker.file')}
        </Button>
      }
    >
      <ErrorNotice error={candidates.error ?? candidates.listingError} onRetry={candidates.reload} />
      <Card className="flex flex-col gap-2">
        {all.length > LONG_LIST && (
          <TextField label={t('gym.picker.find')} type="search" value={search} onChange={setSearch} />
        )}
        {isLoaded && <ul className="-mx-2 max-h-94 overflow-y-auto px-2 empty:hidden">{shown.map(row)}</ul>}
        {!isLoaded && !candidates.error && <Loading />}
        {isLoaded && all.length > 0 && shown.length === 0 && <p className="text-muted">{t('gym.picker.notFound')}</p>}
        {isLoaded && all.length < 2 && (
          <div className="flex items-center justify-between gap-4 text-muted">
            {t('gym.picker.few')}
            <Button size="small" onClick={() => navigate('settings', 'models')}>
              {t('chat.wait.settings')}
            </Button>
          </div>
        )}
      </Card>
      {isAdding && <AddFile onClose={() => setAdding(false)} />}
    </Section>
  );
}
