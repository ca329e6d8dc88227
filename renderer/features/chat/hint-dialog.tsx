import { useState } from 'react';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';

/** What the model is asked by each button. Like the rest of the prompt, it is English. */
const READY_HINTS = [
  ['shorter', 'Keep it to one short sentence.'],
  ['detail', 'Go into more detail.'],
  ['warmer', 'Be warmer.'],
  ['direct', 'Be more direct.'],
  ['funnier', 'Be funnier.'],
  ['noQuestion', 'Do not ask a question.'],
] as const;

export function HintDialog({ onHint, onClose }: { onHint: (hint: string) => Promise<void>; onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const asking = useAction((hint: string) => onHint(hint).then(onClose));
  const ask = (hint: string) => asking.pending || asking.run(hint.trim());
  return (
    <Dialog title={t('chat.hint.title')} description={t('chat.hint.about')} onClose={onClose}>
      <form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void ask(typed);
        }}
      >
        <TextField
          label={t('chat.hint.label')}
          placeholder={t('chat.hint.example')}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" variant="primary" disabled={typed.trim() === ''}>
          {t('chat.actions.regenerate')}
        </Button>
      </form>
      <ErrorNotice error={asking.error} />
      <div className="flex flex-wrap gap-2">
        {READY_HINTS.map(([id, hint]) => (
          <Button key={id} size="small" onClick={() => ask(`${hint} ${typed}`)}>
            {t(`chat.hint.${id}`)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
