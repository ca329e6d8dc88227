import { useId, useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { CheckboxField } from '../../ui/checkbox.tsx';
import { CopyBox } from '../../ui/copy-box.tsx';
import { TextField } from '../../ui/field.tsx';
import { Meter } from '../../ui/meter.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';

const LEAST_CHARACTERS = 8;

// Each hook gives its fields, its value, and whether the value is ready to be sent.

export function useNewPassphrase() {
  const [[value, again], set] = useState(['', '']);
  const differs = again.length >= value.length && again !== value;
  const fields = (
    <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
      <TextField
        type="password"
        label={t('privacy.passphrase.new')}
        value={value}
        onChange={(text) => set([text, again])}
      />
      <TextField
        type="password"
        label={t('privacy.passphrase.again')}
        error={differs ? t('privacy.passphrase.differs') : undefined}
        value={again}
        onChange={(text) => set([value, text])}
      />
      <p className="col-span-2 text-muted text-xs">{t('privacy.passphrase.hint', { least: LEAST_CHARACTERS })}</p>
    </div>
  );
  return { fields, value, isReady: value.length >= LEAST_CHARACTERS && value === again };
}

export function useCurrentPassphrase(isNeeded: boolean) {
  const [value, setValue] = useState('');
  const fields = isNeeded && (
    <TextField type="password" label={t('privacy.current')} value={value} onChange={setValue} />
  );
  return { fields, value: value || undefined, isReady: !isNeeded || value !== '' };
}

/** It is asked for once, since a code that changed after it was written down would open nothing. */
export function useChoices() {
  const [choices] = useState(() => unwrap(api.encryption.choices.$post()));
  return useLoaded(['encryption-choices', useId()], () => choices);
}

export function useRecoveryCode({ data, error }: ReturnType<typeof useChoices>) {
  const [isSaved, setSaved] = useState(false);
  const value = data?.recoveryCode ?? '';
  const fields = (
    <div className="flex flex-col gap-2">
      <p>
        <span className="block font-medium">{t('privacy.code.title')}</span>
        <span className="text-muted">{t('privacy.code.about')}</span>
      </p>
      <CopyBox text={value} name={t('privacy.code.title')} />
      <ErrorNotice error={error} />
      <CheckboxField label={t('privacy.code.saved')} checked={isSaved} onChange={setSaved} />
    </div>
  );
  return { fields, value, isReady: isSaved && value !== '' };
}

export const ConversionProgress = ({ share }: { share: number | undefined }) =>
  share !== undefined && (
    <Meter role="progressbar" label={t('privacy.converting')} value={share} className="shrink-0" />
  );
