import { Lock } from 'lucide-react';
import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { TextField } from '../../ui/field.tsx';
import { Question } from '../first-run/question.tsx';
import { reloadAfter } from '../transfer/reload.ts';

/** Shown in place of the app while the data is locked. */
export function LockScreen() {
  const [passphrase, setPassphrase] = useState('');
  const next = useAction(() => reloadAfter(unwrap(api.unlock.$post({ json: { passphrase } }))));
  const picture = (
    <span className="mx-auto mb-5 grid size-16 place-items-center rounded-full bg-accent-soft text-accent">
      <Lock size={26} />
    </span>
  );
  return (
    <main className="flex flex-1 flex-col overflow-y-auto bg-surface">
      <Question
        title={t('privacy.lock.locked')}
        line={t('privacy.lock.lockedAbout')}
        nextLabel={t('privacy.lock.unlock')}
        isReady={passphrase !== ''}
        {...{ picture, next }}
      >
        <div className="mx-auto w-80">
          <TextField type="password" label={t('privacy.current')} value={passphrase} onChange={setPassphrase} />
        </div>
      </Question>
    </main>
  );
}
