import { KeyRound, RefreshCw, ShieldCheck, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { PeerView } from '../../../core/contract.ts';
import { nameOf, type Pair, useBasics } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Fold } from '../../ui/fold.tsx';
import { formatDayAndTime } from '../../ui/format.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Badge, Card } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { ChangeToken, RemovePeer } from './peer-dialogs.tsx';
import { PersonaChoice } from './persona-choice.tsx';

const peerApi = api.aira.peers[':id'];

function StandingConsent({ id, pair }: { id: string; pair: Pair }) {
  const companion = useBasics(({ identities }) => identities.find(({ key }) => key === pair.personaKey));
  const profile = useBasics(({ profiles }) => profiles.find((known) => known.id === pair.userId));
  const withdraw = () => unwrap(peerApi.consent.$delete({ param: { id }, query: pair })).catch(toastError);
  return (
    <li className="flex items-center gap-2.5 rounded-xl bg-wash py-2 pr-2 pl-3.5">
      <ShieldCheck size={16} className="shrink-0 text-muted" />
      <span className="wrap-anywhere min-w-0 flex-1">
        {t('peers.peer.allowed', { companion: companion?.name ?? pair.personaKey, profile: nameOf(profile) })}
      </span>
      <Button size="small" onClick={withdraw}>
        {t('peers.peer.withdraw')}
      </Button>
    </li>
  );
}

function Skills({ skills }: Pick<PeerView, 'skills'>) {
  const distinct = new Map(skills.map(({ name, description }) => [name, description]));
  return (
    <Fold label={t('peers.peer.skills', { skills: [...distinct.keys()].join(', ') })}>
      <dl className="flex flex-col gap-2">
        {[...distinct].map(([name, description]) => (
          <div key={name}>
            <dt className="font-medium">{name}</dt>
            <dd className="text-muted">{description}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}

export function PeerCard({ peer }: { peer: PeerView }) {
  const { id, name, problem, contactedAt } = peer;
  const [dialog, setDialog] = useState<'token' | 'remove'>();
  const refresh = useAction(() => unwrap(peerApi.refresh.$post({ param: { id } })));
  const onClose = () => setDialog(undefined);
  return (
    <Card role="group" aria-label={name} className="wrap-anywhere flex flex-col gap-4">
      <div className="flex flex-col gap-1.5">
        <div className="flex items-center gap-2">
          <h3 className="min-w-0 truncate font-medium font-serif text-lg">{name}</h3>
          <Badge accent={!problem}>{problem ? t('peers.peer.problem') : t('peers.peer.ready')}</Badge>
          <span className="flex-1" />
          <Button size="small" variant="ghost" icon={RefreshCw} busy={refresh.pending} onClick={() => refresh.run()}>
            {t('peers.peer.refresh')}
          </Button>
          <IconButton
            icon={KeyRound}
            size="small"
            label={t('peers.peer.changeToken')}
            onClick={() => setDialog('token')}
          />
          <IconButton
            icon={Trash2}
            size="small"
            label={t('common.removeNamed', { name })}
            onClick={() => setDialog('remove')}
          />
        </div>
        {peer.description && <p>{peer.description}</p>}
        <p className="text-muted text-xs">
          {t('peers.peer.tried', { url: peer.url, when: formatDayAndTime(contactedAt) })}
        </p>
        {peer.skills.length > 0 && <Skills skills={peer.skills} />}
      </div>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <ErrorNotice error={refresh.error} />
      <div className="border-t pt-4">
        <PersonaChoice
          label={t('peers.peer.who')}
          hint={t('peers.peer.whoHint')}
          personaKeys={peer.personaKeys}
          onSave={(personaKeys) => unwrap(peerApi.$patch({ param: { id }, json: { personaKeys } }))}
        />
      </div>
      <ul className="flex flex-col gap-2 empty:hidden">
        {peer.alwaysAllowed.map((pair) => (
          <StandingConsent key={JSON.stringify(pair)} id={id} pair={pair} />
        ))}
      </ul>
      {dialog === 'token' && <ChangeToken peer={peer} onClose={onClose} />}
      {dialog === 'remove' && <RemovePeer peer={peer} onClose={onClose} />}
    </Card>
  );
}
