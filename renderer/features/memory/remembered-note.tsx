import { Feather } from 'lucide-react';
import type { LearnedFact, MessageView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction, useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { toast, toastError } from '../../ui/toast.tsx';
import { showFact } from './place.ts';
import { useNamed } from './wording.ts';

function Remembered({ fact: { id, text, updated } }: { fact: LearnedFact }) {
  const named = useNamed();
  const undo = useAction(() =>
    unwrap(api.memories[':id'].undo.$post({ param: { id } })).then(
      ({ fact }) =>
        toast(
          fact ? t('memory.note.back', { fact: named(fact.text) }) : t('memory.note.dropped', { fact: named(text) }),
        ),
      toastError,
    ),
  );
  return (
    <li className="flex max-w-full animate-appear items-center gap-1.5 text-muted text-xs">
      <Feather size={13} className="shrink-0 text-accent" />
      <button type="button" onClick={() => showFact(id)} className="truncate rounded-md py-1 hover:text-ink">
        {t(updated ? 'memory.note.updated' : 'memory.note.remembered', { fact: named(text) })}
      </button>
      <button
        type="button"
        aria-label={t('common.undoWhat', { what: named(text) })}
        disabled={undo.pending}
        onClick={() => undo.run()}
        className="shrink-0 rounded-md p-1 font-medium text-accent hover:underline"
      >
        {t('common.undo')}
      </button>
    </li>
  );
}

/** Says what was learned from a message. */
export function RememberedNote({ message: { id, sessionId } }: { message: MessageView }) {
  const load = () => unwrap(api.sessions[':id'].memories.$get({ param: { id: sessionId }, query: {} }));
  // One answer serves the notes under all the messages. They are an aside, so a failure is not shown.
  const { data } = useLoaded(['learned', sessionId], load, ['memories'], { staleTime: Number.POSITIVE_INFINITY });
  const facts = data?.facts.filter(({ messageId }) => messageId === id);
  if (!facts?.length) return null;
  return (
    <ul aria-label={t('memory.note.label')} className="flex min-w-0 max-w-full flex-col items-end">
      {facts.map((fact) => (
        <Remembered key={fact.id} fact={fact} />
      ))}
    </ul>
  );
}
