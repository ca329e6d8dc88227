import { Eraser, Pencil } from 'lucide-react';
import { useEffect } from 'react';
import type { Fact, FactChange } from '../../../../core/contract.ts';
import { useBasics } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useLoaded } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { SwitchField } from '../../../ui/toggles.tsx';
import { lookOf } from '../category-look.ts';
import { useFactActions } from '../fact-actions.tsx';
import { changeFact } from '../memory-api.ts';
import { showFact } from '../place.ts';
import { describeSpan, useNamed } from '../wording.ts';
import { FactHistory } from './fact-history.tsx';

/** A longer fact would fill the sheet as its title. Its history always has it whole. */
const TITLE_CHARACTERS = 140;

const close = () => showFact();

function Controls({ fact }: { fact: Fact }) {
  const { edit, forget } = useFactActions();
  const learner = useBasics(({ identities }) => identities.find(({ key }) => key === fact.personaKey)?.name);
  const change = (to: FactChange) => changeFact(fact.id, to).catch(toastError);
  return (
    <>
      <div className="flex gap-2">
        <Button icon={Pencil} onClick={() => edit(fact)}>
          {t('common.edit')}
        </Button>
        <Button icon={Eraser} onClick={() => forget([fact])}>
          {t('memory.fact.forget')}
        </Button>
      </div>
      <div className="flex flex-col gap-3.5 rounded-2xl border p-4">
        <SwitchField
          label={t('memory.fact.pin')}
          hint={t('memory.fact.pinHint')}
          checked={fact.pinned}
          onChange={(pinned) => change({ pinned })}
        />
        <SwitchField
          label={t('memory.fact.share')}
          hint={t('memory.fact.shareHint', { name: learner ?? t('memory.fact.learner') })}
          checked={fact.shared}
          onChange={(shared) => change({ shared })}
        />
      </div>
    </>
  );
}

/** One fact: what can be done with it, where it came from and what it was before. */
export function FactSheet({ id }: { id: string }) {
  const named = useNamed();
  const {
    data: fact,
    error,
    reload,
  } = useLoaded(['fact', id], () => unwrap(api.memories[':id'].$get({ param: { id } })), ['memories']);
  const isGone = error?.code === 'NOT_FOUND';
  useEffect(() => {
    if (isGone) close();
  }, [isGone]);
  if (isGone || (!fact && !error)) return null;

  const text = fact ? named(fact.text) : t('memory.fact.unopened');
  return (
    <Dialog
      place="sheet"
      title={text.length > TITLE_CHARACTERS ? `${text.slice(0, TITLE_CHARACTERS).toWellFormed()}…` : text}
      description={fact && `${lookOf(fact.category).label} · ${describeSpan(fact)}`}
      onClose={close}
    >
      <ErrorNotice error={error} onRetry={reload} />
      {fact && <Controls fact={fact} />}
      {fact && <FactHistory versions={fact.versions} />}
    </Dialog>
  );
}
