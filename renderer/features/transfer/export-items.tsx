import { FileJson, FileText } from 'lucide-react';
import { api } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { MenuItem } from '../../ui/menu.tsx';
import { toastError } from '../../ui/toast.tsx';
import { saveFile } from './save-file.ts';

const FORMATS = [
  { format: 'markdown', label: t('transfer.export.markdown'), icon: FileText },
  { format: 'jsonl', label: t('transfer.export.tavern'), icon: FileJson },
] as const;

/** For a conversation's menu. */
export function ExportItems({ sessionId }: { sessionId: string }) {
  return FORMATS.map(({ format, label, icon }) => {
    const save = () => saveFile(api.sessions[':id'].export.$get({ param: { id: sessionId }, query: { format } }));
    return (
      <MenuItem key={format} icon={icon} onSelect={() => save().catch(toastError)}>
        {label}
      </MenuItem>
    );
  });
}
