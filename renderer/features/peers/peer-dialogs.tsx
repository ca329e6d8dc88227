import { useState } from 'react';
import type { PeerView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';

const UNENCRYPTED_AND_REMOTE = /^\s*http:\/\/(?!(?:localhost|127\.0\.0\.1|\[::1\])[:/])[^/:]+[:/]/i;

function TokenField(field: { value: string; onChange: (token: string) => void }) {
  return (
    <TextField
      label="Token"
      type="password"
      hint="From the agent’s owner, if it needs one. It is kept like an API key and sent only to this address."
      {...field}
    />
  );
}

export function AddPeer({ onClose }: { onClose: () => void }) {
  const [url, setUrl] = useState('');
  const [token, setToken] = useState('');
  return (
    <ConfirmDialog
      title="Add an agent"
      description="Rapport reads its card now. No word of yours is sent until you allow it in a chat."
      confirmLabel="Add"
      disabled={url.trim() === ''}
      onConfirm={() => unwrap(api.aira.peers.$post({ json: { url, token } }))}
      onClose={onClose}
    >
      <TextField
        label="Address"
        hint="The URL of an A2A agent, or of its card."
        placeholder="https://"
        spellCheck={false}
        value={url}
        onChange={setUrl}
      />
      <TokenField value={token} onChange={setToken} />
      {UNENCRYPTED_AND_REMOTE.test(url) && (
        <Notice>This address is not https, so others on the network could read the token and the questions.</Notice>
      )}
    </ConfirmDialog>
  );
}

export function ChangeToken({ peer: { id, name }, onClose }: { peer: PeerView; onClose: () => void }) {
  const [token, setToken] = useState('');
  return (
    <ConfirmDialog
      title={`A new token for ${name}`}
      description="The old one is kept unless the agent takes this one."
      confirmLabel="Save"
      onConfirm={() => unwrap(api.aira.peers[':id'].$patch({ param: { id }, json: { token } }))}
      onClose={onClose}
    >
      <TokenField value={token} onChange={setToken} />
    </ConfirmDialog>
  );
}

export function RemovePeer({ peer: { id, name }, onClose }: { peer: PeerView; onClose: () => void }) {
  return (
    <ConfirmDialog
      title={`Remove ${name}?`}
      description="Companions can no longer ask it, and its token is deleted here. It may keep what it has been told."
      confirmLabel="Remove"
      danger
      onConfirm={() => unwrap(api.aira.peers[':id'].$delete({ param: { id } }))}
      onClose={onClose}
    />
  );
}
