import { useState } from 'react';
import type { MessageView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { SwitchField } from '../../ui/toggles.tsx';
import { DeleteDialog } from './delete-dialog.tsx';

const deleteOne = (id: string, rewind: boolean) =>
  unwrap(api.messages[':id'].$delete({ param: { id }, query: { rewind: String(rewind) } }));

export function DeleteMessage({ message: { id, role }, onClose }: { message: MessageView; onClose: () => void }) {
  const { data } = useLoaded(['quoting', id], () => unwrap(api.messages[':id'].quoting.$get({ param: { id } })));
  const [withQuotes, setWithQuotes] = useState(false);
  const quoting = data?.messages ?? [];
  const remove = async (rewind: boolean) => {
    for (const reply of withQuotes ? quoting : []) await deleteOne(reply.id, false);
    await deleteOne(id, rewind);
  };
  const isOwn = role === 'user';
  return (
    <DeleteDialog
      title={t('chat.deletion.title')}
      description={t(isOwn ? 'chat.deletion.own' : 'chat.deletion.reply')}
      offersUndo={isOwn}
      onDelete={remove}
      onClose={onClose}
    >
      {quoting.length > 0 && (
        <div>
          <SwitchField
            label={t('chat.deletion.quotes', { count: quoting.length })}
            hint={t('chat.deletion.quotesHint')}
            checked={withQuotes}
            onChange={setWithQuotes}
          />
          <ul className="mt-2 flex flex-col gap-1 border-l-2 pl-3 text-muted text-xs">
            {quoting.map((reply) => (
              <li key={reply.id} className="truncate">
                {reply.text}
              </li>
            ))}
          </ul>
        </div>
      )}
    </DeleteDialog>
  );
}
