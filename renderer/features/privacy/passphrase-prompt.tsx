import { useState } from 'react';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';

/** Asks for the passphrase of a file. It may stand inside another form, so it is none itself. */
export function PassphrasePrompt({ label, onGive }: { label: string; onGive: (passphrase: string) => void }) {
  const [typed, setTyped] = useState('');
  return (
    <div className="grid grid-cols-[1fr_auto] items-end gap-2">
      <TextField
        autoFocus
        type="password"
        label={label}
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          onGive(typed);
        }}
      />
      <Button disabled={typed === ''} onClick={() => onGive(typed)}>
        {t('privacy.lock.unlock')}
      </Button>
    </div>
  );
}
