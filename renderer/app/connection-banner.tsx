import { Unplug } from 'lucide-react';
import { useConnection } from '../client/pushes.ts';
import { t } from '../language/words.ts';

const EXPLANATIONS = {
  lost: t('app.lost'),
  unauthorized: t('app.unauthorized'),
};

export function ConnectionBanner() {
  const status = useConnection((connection) => connection.status);
  if (status !== 'lost' && status !== 'unauthorized') return null;
  return (
    <div role="alert" className="flex items-center justify-center gap-2 bg-danger-soft px-4 py-2">
      <Unplug size={16} className="shrink-0 text-danger" />
      {EXPLANATIONS[status]}
    </div>
  );
}
