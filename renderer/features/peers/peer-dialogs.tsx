import { useState } from 'react';
import type { PeerView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';

const UNENCRYPTED_AND_REMOTE = /^\s*http:\/\/(?!(?:localhost|127\.0\.0\.1|\[::1\])[:/])[^/:]+[:/]/i;

function TokenField(field: { value: string; onChange: (token: string) => void }) {
  return <TextField label={t('common.token')} type="password" hint={t('peers.peer.tokenHint')} {...field} />;
}

export function AddPeer({ onClose }: { onClose: () => void }) {
  const [url, setUrl] = useState('');
  const [token, setToken] = useState('');
  return (
    <ConfirmDialog
      title={t('peers.peer.add')}
      description={t('peers.peer.addAbout')}
      confirmLabel={t('common.add')}
      disabled={url.trim() === ''}
      onConfirm={() => unwrap(api.aira.peers.$post({ json: { url, token } }))}
      onClose={onClose}
    >
      <TextField
        label={t('common.address')}
        hint={t('peers.peer.addressHint')}
        placeholder="https://"
        spellCheck={false}
        value={url}
        onChange={setUrl}
      />
      <TokenField value={token} onChange={setToken} />
      {UNENCRYPTED_AND_REMOTE.test(url) && <Notice>{t('peers.peer.unencrypted')}</Notice>}
    </ConfirmDialog>
  );
}

export function ChangeToken({ peer: { id, name }, onClose }: { peer: PeerView; onClose: () => void }) {
  const [token, setToken] = useState('');
  return (
    <ConfirmDialog
      title={t('peers.peer.newToken', { name })}
      description={t('peers.peer.newTokenAbout')}
      confirmLabel={t('common.save')}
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
      title={t('common.askToRemove', { name })}
      description={t('peers.peer.removeAbout')}
      confirmLabel={t('common.remove')}
      danger
      onConfirm={() => unwrap(api.aira.peers[':id'].$delete({ param: { id } }))}
      onClose={onClose}
    />
  );
}
