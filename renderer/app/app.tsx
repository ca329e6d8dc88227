import { Unplug } from 'lucide-react';
import { Suspense } from 'react';
import { useConnection } from '../client/pushes.ts';
import { ImportHost } from '../features/transfer/import-host.tsx';
import { RecoveryScreen } from '../features/transfer/recovery-screen.tsx';
import { lazyExport } from '../ui/lazy-export.ts';
import { EmptyState, ErrorNotice } from '../ui/notice.tsx';
import { Toasts } from '../ui/toast.tsx';
import { Tooltips } from '../ui/tooltips.tsx';
import { loadBasics, useAppStore, useBasics } from './app-store.ts';
import { ConnectionBanner } from './connection-banner.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Shell } from './shell.tsx';
import { useTheme } from './theme.ts';

const FirstRun = lazyExport('FirstRun', () => import('../features/first-run/first-run.tsx'));

function LoadedApp() {
  useTheme();
  const isSetUp = useBasics(({ preferences }) => preferences.setupDone);
  return (
    <>
      <Suspense>{isSetUp ? <Shell /> : <FirstRun />}</Suspense>
      <ImportHost />
    </>
  );
}

function StartFailure() {
  const error = useAppStore((state) => state.error);
  const status = useConnection((connection) => connection.status);
  const isCutOff = status === 'lost' || status === 'unauthorized';
  return (
    <main className="m-auto max-w-md">
      {isCutOff ? (
        <EmptyState icon={Unplug} title="Not connected">
          Your conversations are safe, and appear here as soon as this window can reach Rapport.
        </EmptyState>
      ) : (
        <ErrorNotice error={error} onRetry={loadBasics} />
      )}
    </main>
  );
}

export function App() {
  const isLoaded = useAppStore(({ basics }) => basics !== undefined);
  const isDamaged = useConnection(({ status }) => status === 'damaged');
  return (
    <>
      <div className="flex h-full flex-col">
        <ConnectionBanner />
        <ErrorBoundary>{isDamaged ? <RecoveryScreen /> : isLoaded ? <LoadedApp /> : <StartFailure />}</ErrorBoundary>
      </div>
      <Toasts />
      <Tooltips />
    </>
  );
}
