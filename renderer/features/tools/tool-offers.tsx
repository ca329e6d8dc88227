import { ArrowRightLeft, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { FactSource, ToolCall } from '../../../core/contract.ts';
import { switchCompanion, useBasics } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { toastError } from '../../ui/toast.tsx';
import { DeleteSourcesDialog } from '../memory/forgetting/delete-sources-dialog.tsx';

function SwitchOffer({ personaKey }: { personaKey: string }) {
  const name = useBasics(({ identities }) => identities.find(({ key }) => key === personaKey)?.name);
  if (!name) return null;
  return (
    <Button size="small" icon={ArrowRightLeft} onClick={() => switchCompanion(personaKey).catch(toastError)}>
      {t('common.talkTo', { name })}
    </Button>
  );
}

/** Those that have been deleted since are left out. */
async function sourcesStillThere(messageIds: string[]): Promise<FactSource[]> {
  const found = await Promise.allSettled(messageIds.map((id) => unwrap(api.messages[':id'].$get({ param: { id } }))));
  return found.flatMap((result) =>
    result.status === 'fulfilled' ? { ...result.value, messageId: result.value.id } : [],
  );
}

function DeleteOffer({ messageIds }: { messageIds: string[] }) {
  const [sources, setSources] = useState<FactSource[]>();
  return (
    <>
      <Button size="small" icon={Trash2} onClick={() => sourcesStillThere(messageIds).then(setSources)}>
        {t('tools.deleteSources')}
      </Button>
      {sources && <DeleteSourcesDialog sources={sources} onClose={() => setSources(undefined)} />}
    </>
  );
}

/** The next steps that a reply's calls left to the user. */
export function ToolOffers({ calls }: { calls: ToolCall[] }) {
  const offers = calls.flatMap(({ id, offer }) => (offer ? { id, ...offer } : []));
  if (offers.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-2 py-1">
      {offers.map((offer) =>
        offer.kind === 'switch' ? (
          <SwitchOffer key={offer.id} personaKey={offer.personaKey} />
        ) : (
          <DeleteOffer key={offer.id} messageIds={offer.messageIds} />
        ),
      )}
    </div>
  );
}
