import { createRoot } from 'react-dom/client';
import { t } from '../../../language/words.ts';
import { Page } from '../../../ui/page.tsx';
import { Toasts } from '../../../ui/toast.tsx';
import { Tooltips } from '../../../ui/tooltips.tsx';
import { Reference } from './reference.tsx';

/** The page that `/api/docs` leads to. Unlike Settings, it is there before the first run is over. */
function ReferencePage() {
  return (
    <>
      <main className="flex h-full bg-surface">
        <Page title="Rapport API" description={t('access.reference.about')}>
          <Reference />
        </Page>
      </main>
      <Toasts />
      <Tooltips />
    </>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<ReferencePage />);
