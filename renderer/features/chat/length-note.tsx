import { Ruler } from 'lucide-react';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Note } from './note.tsx';
import type { StoredMessage } from './transcript.ts';

/** Stands under a message such as "shorter, please". */
export function LengthNote({ message: { id, lengthAsked, lengthAtLimit } }: { message: StoredMessage }) {
  if (lengthAtLimit) return <Note icon={Ruler} text={t('chat.atLimit')} />;
  const undo = () => unwrap(api.messages[':id'].length.$delete({ param: { id } }));
  return lengthAsked && <Note icon={Ruler} text={t(`chat.length.${lengthAsked}`)} onUndo={undo} />;
}
