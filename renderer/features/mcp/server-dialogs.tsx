import { useState } from 'react';
import type { ServerView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { TextArea, TextField } from '../../ui/field.tsx';
import { Segmented } from '../../ui/toggles.tsx';
import { type Draft, draftOf, EMPTY_DRAFT, entryOf } from './draft.ts';
import { CODE_FIELD, ServerFields } from './server-fields.tsx';
import { changeServer } from './servers-api.ts';

const WAYS = [
  { value: 'paste', label: t('mcp.add.paste') },
  { value: 'stdio', label: t('mcp.add.command') },
  { value: 'http', label: t('mcp.add.address') },
] as const;

const EXAMPLE = `{
  "mcpServers": {
    "memory": {
      "command": "npx",
      "args": ["-y", "@modelcontextprotocol/server-memory"]
    }
  }
}`;

interface Props {
  onSaved: (servers: ServerView[]) => void;
  onClose: () => void;
}

function useDraft(initial: Draft) {
  const [draft, setDraft] = useState(initial);
  return { draft, onChange: (change: Partial<Draft>) => setDraft((before) => ({ ...before, ...change })) };
}

export function AddServerDialog({ onSaved, onClose }: Props) {
  const form = useDraft(EMPTY_DRAFT);
  const [isPasting, setPasting] = useState(true);
  const [pasted, setPasted] = useState('');
  const add = async () => {
    const config = isPasting ? pasted : { mcpServers: { [form.draft.name]: entryOf(form.draft) } };
    onSaved((await unwrap(api.mcp.servers.$post({ json: { config } }))).servers);
  };
  const choose = (way: (typeof WAYS)[number]['value']) => {
    setPasting(way === 'paste');
    if (way !== 'paste') form.onChange({ type: way });
  };
  return (
    <ConfirmDialog
      title={t('mcp.add.title')}
      description={t('mcp.add.about')}
      place="wide"
      confirmLabel={t('common.add')}
      onConfirm={add}
      onClose={onClose}
    >
      <Segmented
        label={t('mcp.add.how')}
        value={isPasting ? 'paste' : form.draft.type}
        options={WAYS}
        onChange={choose}
      />
      {isPasting ? (
        <TextArea
          {...CODE_FIELD}
          required
          label={t('common.settings')}
          hint={t('mcp.add.pasteHint')}
          placeholder={EXAMPLE}
          value={pasted}
          onChange={setPasted}
        />
      ) : (
        <ServerFields {...form} />
      )}
    </ConfirmDialog>
  );
}

export function EditServerDialog({ server, onSaved, onClose }: Props & { server: ServerView }) {
  const form = useDraft(draftOf(server));
  const [timeout, setTimeoutText] = useState(String(server.timeoutSeconds));
  const save = async () => {
    const change = { name: form.draft.name, config: entryOf(form.draft), timeoutSeconds: Number(timeout) };
    onSaved([await changeServer(server, change)]);
  };
  return (
    <ConfirmDialog
      title={t('common.editNamed', { name: server.name })}
      description={t('mcp.edit.about')}
      place="wide"
      confirmLabel={t('common.save')}
      onConfirm={save}
      onClose={onClose}
    >
      <ServerFields {...form} />
      <TextField
        required
        type="number"
        min={1}
        max={3_600}
        label={t('mcp.edit.timeout')}
        hint={t('mcp.edit.timeoutHint')}
        className="max-w-32"
        value={timeout}
        onChange={setTimeoutText}
      />
    </ConfirmDialog>
  );
}
