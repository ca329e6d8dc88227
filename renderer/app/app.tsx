import { useQuery } from '@tanstack/react-query';
import { Unplug } from 'lucide-react';
import { Suspense, useEffect } from 'react';
import { useConnection } from '../client/pushes.ts';
import { queryClient } from '../client/queries.ts';
import { LockScreen } from '../features/privacy/lock-screen.tsx';
import { ProtectionWatch } from '../features/privacy/protection-watch.tsx';
import { ImportHost } from '../features/transfer/import-host.tsx';
import { RecoveryScreen } from '../features/transfer/recovery-screen.tsx';
import { followLanguage } from '../language/page-language.ts';
import { t } from '../language/words.ts';
import { lazyExport } from '../ui/lazy-export.ts';
import { EmptyState, ErrorNotice } from '../ui/notice.tsx';
import { Toasts } from '../ui/toast.tsx';
import { Tooltips } from '../ui/tooltips.tsx';
import { basicsQuery, loadBasics, useBasics } from './basics.ts';
import { ConnectionBanner } from './connection-banner.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Shell } from './shell.tsx';
import { useTheme } from './theme.ts';

const FirstRun = lazyExport('FirstRun', () => import('../features/first-run/first-run.tsx'));

function LoadedApp() {
  useTheme();
  const language = useBasics(({ preferences }) => preferences.language);
  useEffect(() => followLanguage(language), [language]);
  const isSetUp = useBasics(({ preferences }) => preferences.setupDone);
  return (
    <>
      {isSetUp && <ProtectionWatch />}
      <Suspense>{isSetUp ? <Shell /> : <FirstRun />}</Suspense>
      <ImportHost />
    </>
  );
}

function StartFailure({ error }: { error: Error | undefined }) {
  const status = useConnection((connection) => connection.status);
  const isCutOff = status === 'lost' || status === 'unauthorized';
  return (
    <main className="m-auto max-w-md">
      {isCutOff ? (
        <EmptyState icon={Unplug} title={t('app.notConnected')}>
          {t('app.notConnectedAbout')}
        </EmptyState>
      ) : (
        <ErrorNotice error={error} onRetry={loadBasics} />
      )}
    </main>
  );
}

export function App() {
  const status = useConnection((connection) => connection.status);
  const { data: isLoaded, error } = useQuery(
    { ...basicsQuery, enabled: status === 'open', select: () => true },
    queryClient,
  );
  return (
    <>
      <div className="flex h-full flex-col">
        <ConnectionBanner />
        <ErrorBoundary>
          {status === 'locked' ? (
            <LockScreen />
          ) : status === 'damaged' ? (
            <RecoveryScreen />
          ) : isLoaded ? (
            <LoadedApp />
          ) : (
            <StartFailure error={error ?? undefined} />
          )}
        </ErrorBoundary>
      </div>
      <Toasts />
      <Tooltips />
    </>
  );
}
