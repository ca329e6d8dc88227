import { useState } from 'react';
import { useAction } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';

/** Each button, and what the model is asked. */
const READY_HINTS = {
  Shorter: 'Keep it to one short sentence.',
  'More detail': 'Go into more detail.',
  Warmer: 'Be warmer.',
  'More direct': 'Be more direct.',
  Funnier: 'Be funnier.',
  'No question': 'Do not ask a question.',
};

export function HintDialog({ onHint, onClose }: { onHint: (hint: string) => Promise<void>; onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const asking = useAction((hint: string) => onHint(hint).then(onClose));
  const ask = (hint: string) => asking.pending || asking.run(hint.trim());
  return (
    <Dialog
      title="What should be different?"
      description="It is for this reply alone. The old version is kept."
      onClose={onClose}
    >
      <form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void ask(typed);
        }}
      >
        <TextField label="Your hint" placeholder="Just listen, no advice" value={typed} onChange={setTyped} />
        <Button type="submit" variant="primary" disabled={typed.trim() === ''}>
          Regenerate
        </Button>
      </form>
      <ErrorNotice error={asking.error} />
      <div className="flex flex-wrap gap-2">
        {Object.entries(READY_HINTS).map(([label, hint]) => (
          <Button key={label} size="small" onClick={() => ask(`${hint} ${typed}`)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
