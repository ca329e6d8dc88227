import { useState } from 'react';
import type { MessageView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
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
      title="Delete this message?"
      description={`It goes for good, with ${isOwn ? 'its replies and ' : ''}all that was learned from it. Later messages stay.`}
      offersUndo={isOwn}
      onDelete={remove}
      onClose={onClose}
    >
      {quoting.length > 0 && (
        <div>
          <SwitchField
            label={`Also delete ${quoting.length === 1 ? 'the reply that quotes' : `the ${quoting.length} replies that quote`} it`}
            hint="Later replies seem to repeat its words."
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
