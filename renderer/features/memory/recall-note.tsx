import { CloudOff } from 'lucide-react';
import { t } from '../../language/words.ts';
import { Note } from '../chat/note.tsx';

export function RecallNote({ message: { recallFailed } }: { message: { recallFailed: boolean } }) {
  return recallFailed && <Note icon={CloudOff} text={t('chat.recallFailed')} />;
}
