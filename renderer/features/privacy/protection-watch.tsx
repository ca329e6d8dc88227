import { ShieldCheck } from 'lucide-react';
import { useEffect, useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { toastError } from '../../ui/toast.tsx';
import { EncryptDialog } from './encrypt-form.tsx';
import { useProtection } from './protection.ts';

/** Under the shortest idle time. */
const REPORT_USE_EVERY_MS = 20_000;

export const declineEncryption = () => unwrap(api.encryption.$patch({ json: { wasOffered: true } }));

function reportUse(): () => void {
  const listening = new AbortController();
  let reportedAt = 0;
  const report = () => {
    if (Date.now() - reportedAt < REPORT_USE_EVERY_MS) return;
    reportedAt = Date.now();
    void api.lock.postpone.$post().catch(() => undefined);
  };
  for (const type of ['keydown', 'pointermove', 'wheel'])
    window.addEventListener(type, report, { signal: listening.signal, passive: true, capture: true });
  return () => listening.abort();
}

/** Holds the lock off while the window is in use, and offers encryption until the user has answered. */
export function ProtectionWatch() {
  const { data } = useProtection();
  const [isAsking, setAsking] = useState(false);
  const hasPassphrase = data?.hasPassphrase;
  useEffect(() => (hasPassphrase ? reportUse() : undefined), [hasPassphrase]);
  if (isAsking) return <EncryptDialog onClose={() => setAsking(false)} />;
  if (!data || data.isEncrypted || data.wasOffered) return null;
  return (
    <aside
      aria-label={t('privacy.title')}
      className="flex items-center justify-center gap-2 bg-accent-soft px-4 py-1.5"
    >
      <ShieldCheck size={16} className="shrink-0 text-accent" />
      {t('privacy.offer')}
      <Button size="small" variant="primary" onClick={() => setAsking(true)}>
        {t('privacy.encrypt.confirm')}
      </Button>
      <Button size="small" variant="ghost" onClick={() => declineEncryption().catch(toastError)}>
        {t('privacy.encrypt.decline')}
      </Button>
    </aside>
  );
}
