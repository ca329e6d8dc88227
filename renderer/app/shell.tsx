import { Suspense, useEffect } from 'react';
import { ReplySettingsDialog } from '../features/chat/reply-settings-dialog.tsx';
import { Palette } from '../features/commands/palette.tsx';
import { ShortcutsSheet } from '../features/commands/shortcuts-sheet.tsx';
import { useCommands } from '../features/commands/use-commands.ts';
import { SearchDialog } from '../features/sessions/search-dialog.tsx';
import { Sidebar } from '../features/sessions/sidebar.tsx';
import { ExportDialog } from '../features/transfer/export-dialog.tsx';
import { t } from '../language/words.ts';
import { Button } from '../ui/button.tsx';
import { focusContent } from '../ui/focus.ts';
import { Loading } from '../ui/notice.tsx';
import { usePair } from './basics.ts';
import { ErrorBoundary } from './error-boundary.tsx';
import { useNavigation } from './navigation.ts';
import { useOverlay } from './overlay-store.ts';
import { Rail } from './rail.tsx';
import { SCREENS } from './screens.ts';

const OVERLAYS = {
  palette: Palette,
  search: SearchDialog,
  shortcuts: ShortcutsSheet,
  'reply-settings': ReplySettingsDialog,
  export: ExportDialog,
};

export function Shell() {
  const screenId = useNavigation(({ screen }) => screen);
  const { id, sidebar, component: Screen } = SCREENS.find((screen) => screen.id === screenId) ?? SCREENS[0];
  const pair = usePair();
  const Overlay = useOverlay((overlay) => overlay.id && OVERLAYS[overlay.id]);
  useCommands();
  // Each screen takes the focus, or the way to it by Tab would lead through every conversation.
  useEffect(() => {
    if (id && !document.activeElement?.closest('main, [role=dialog]')) focusContent();
  }, [id]);
  return (
    <div className="flex min-h-0 flex-1">
      <Button variant="primary" onClick={focusContent} className="fixed top-3 left-3 z-30 not-focus:-translate-y-20">
        {t('app.skip')}
      </Button>
      <Rail current={id} />
      {sidebar && <Sidebar />}
      <main
        tabIndex={-1}
        className="relative my-2 mr-2 flex min-w-0 flex-1 overflow-hidden rounded-[1.25rem] border bg-surface shadow-soft outline-hidden"
      >
        {/* A screen that is about one companion starts afresh with another. */}
        <ErrorBoundary key={JSON.stringify([id, sidebar && pair])}>
          <Suspense fallback={<Loading />}>
            <Screen />
          </Suspense>
        </ErrorBoundary>
      </main>
      {Overlay && <Overlay />}
    </div>
  );
}
