import { Pause } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { MessageView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { toastError } from '../../ui/toast.tsx';
import { setPaused, useMemoryStatus } from './memory-api.ts';

/** The newest of the user's messages that the open conversation has shown. */
const useNewest = create<{ message?: MessageView }>(() => ({}));

function Reminder() {
  const pair = usePair();
  if (!useMemoryStatus().data?.paused) return null;
  return (
    <p className="flex items-center gap-1.5 rounded-full bg-wash pr-2 pl-3 text-muted text-xs">
      <Pause size={12} fill="currentColor" /> {t('memory.pause.paused')}
      <button
        type="button"
        onClick={() => setPaused(pair, false).catch(toastError)}
        className="rounded-md p-1 font-medium text-accent hover:underline"
      >
        {t('common.resume')}
      </button>
    </p>
  );
}

/** Stands under the user's newest message during a pause, so that a pause is not left on unnoticed. */
export function PausedNote({ message }: { message: MessageView }) {
  useEffect(() => {
    const newest = useNewest.getState().message;
    const isNewer = newest?.sessionId !== message.sessionId || newest.at < message.at;
    if (message.role === 'user' && isNewer) useNewest.setState({ message });
  }, [message]);
  return useNewest((newest) => newest.message?.id === message.id) && <Reminder />;
}
