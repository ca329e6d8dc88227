import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { SessionView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { DeleteDialog } from '../chat/delete-dialog.tsx';
import { ExportItems } from '../transfer/export-items.tsx';
import { showConversation } from './sessions-store.ts';

export function ConversationItem({ session, isOpen }: { session: SessionView; isOpen: boolean }) {
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const { id } = session;
  const title = session.started ? session.title : fromCore(session.title);
  const onClose = () => setDialog(undefined);
  const remove = (rewind: boolean) =>
    unwrap(api.sessions[':id'].$delete({ param: { id }, query: { rewind: String(rewind) } }));
  const more = (
    <IconButton
      icon={Ellipsis}
      size="small"
      label={t('sessions.options', { title })}
      className="absolute top-1 right-1 opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 aria-expanded:opacity-100"
    />
  );
  return (
    <li className={classes('group relative rounded-xl transition-colors', isOpen ? 'bg-glow/18' : 'hover:bg-wash')}>
      <button
        type="button"
        aria-current={isOpen || undefined}
        onClick={() => showConversation(session, id)}
        className="block h-9 w-full truncate rounded-xl pr-8 pl-3 text-left aria-[current]:font-medium"
      >
        {title}
      </button>
      <Menu trigger={more}>
        <MenuItem icon={Pencil} onSelect={() => setDialog('rename')}>
          {t('sessions.rename')}
        </MenuItem>
        <ExportItems sessionId={id} />
        <MenuItem icon={Trash2} danger onSelect={() => setDialog('delete')}>
          {t('common.delete')}
        </MenuItem>
      </Menu>
      {dialog === 'rename' && (
        <NameDialog
          title={t('sessions.renameTitle')}
          label={t('common.title')}
          initial={title}
          maxLength={200}
          onSave={(name) => unwrap(api.sessions[':id'].$patch({ param: { id }, json: { title: name } }))}
          onClose={onClose}
        />
      )}
      {dialog === 'delete' && (
        <DeleteDialog
          title={t('sessions.deleteTitle')}
          description={t('sessions.deleteAbout', { title })}
          offersUndo
          onDelete={remove}
          onClose={onClose}
        />
      )}
    </li>
  );
}
