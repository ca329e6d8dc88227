import { Network, Plus } from 'lucide-react';
import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState, ErrorNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { PeerCard } from './peer-card.tsx';
import { AddPeer } from './peer-dialogs.tsx';

export function PeerSection() {
  const { data, error, reload } = useLoaded(['peers'], () => unwrap(api.aira.peers.$get()), [
    'peers',
    'personas',
    'users',
  ]);
  const [isAdding, setAdding] = useState(false);
  return (
    <Section
      title={t('peers.peer.title')}
      description={t('peers.peer.about')}
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t('peers.peer.add')}
        </Button>
      }
    >
      <ErrorNotice error={error} onRetry={reload} />
      {data?.peers.length === 0 && (
        <EmptyState icon={Network} title={t('peers.peer.none')}>
          {t('peers.peer.noneAbout')}
        </EmptyState>
      )}
      {data?.peers.map((peer) => (
        <PeerCard key={peer.id} peer={peer} />
      ))}
      {isAdding && <AddPeer onClose={() => setAdding(false)} />}
    </Section>
  );
}
