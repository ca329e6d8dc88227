import { Network, Plus } from 'lucide-react';
import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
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
      title="Agents to consult"
      description="A companion shows you the exact words before it sends any."
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add an agent
        </Button>
      }
    >
      <ErrorNotice error={error} onRetry={reload} />
      {data?.peers.length === 0 && (
        <EmptyState icon={Network} title="Nobody to ask yet">
          Add an agent by its address. It can be another Rapport, or any agent that speaks A2A 1.0.
        </EmptyState>
      )}
      {data?.peers.map((peer) => (
        <PeerCard key={peer.id} peer={peer} />
      ))}
      {isAdding && <AddPeer onClose={() => setAdding(false)} />}
    </Section>
  );
}
