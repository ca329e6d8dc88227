import { useState } from 'react';
import { useCompanion, usePair } from '../../../app/basics.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { correct } from '../relationship-store.ts';

export function StartOver() {
  const pair = usePair();
  const { name } = useCompanion();
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="flex items-center justify-between gap-6 rounded-2xl border border-dashed px-5 py-4">
      <div>
        <h2 className="font-medium">{t('relationship.fresh.title')}</h2>
        <p className="mt-0.5 text-muted text-xs">{t('relationship.fresh.about')}</p>
      </div>
      <Button onClick={() => setAsking(true)}>{t('relationship.fresh.start')}</Button>
      {isAsking && (
        <ConfirmDialog
          title={t('relationship.fresh.ask', { name })}
          description={t('relationship.fresh.askAbout')}
          confirmLabel={t('relationship.fresh.start')}
          onConfirm={() => correct(pair, { kind: 'startOver' })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
