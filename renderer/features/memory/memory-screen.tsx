import { Tabs } from 'radix-ui';
import { useState } from 'react';
import { useCompanion } from '../../app/basics.ts';
import { navigate } from '../../app/navigation.ts';
import { TABS, tabIn } from '../../app/tabs.ts';
import { t } from '../../language/words.ts';
import { Page } from '../../ui/page.tsx';
import { TabStrip } from '../../ui/tab-strip.tsx';
import { FactActionsProvider } from './fact-actions.tsx';
import { FactSheet } from './facts/fact-sheet.tsx';
import { FactsTab } from './facts/facts-tab.tsx';
import { LearningStatus } from './learning-status.tsx';
import { useMemoryStatus } from './memory-api.ts';
import { PauseButton, PausedNotice } from './pause.tsx';
import { usePlace } from './place.ts';
import { SearchBox } from './search-box.tsx';
import { SearchResults } from './search-results.tsx';
import { MomentsTab } from './story/moments-tab.tsx';
import { ThreadsTab } from './story/threads-tab.tsx';

const CONTENTS = { facts: FactsTab, moments: MomentsTab, threads: ThreadsTab };

export function MemoryScreen() {
  const { name } = useCompanion();
  const { tab, factId } = usePlace();
  const [typed, setTyped] = useState('');
  const status = useMemoryStatus();
  const current = tabIn(TABS.memory, tab);
  const Content = CONTENTS[current];
  const query = typed.trim();

  function turnTo(id: string) {
    setTyped('');
    navigate('memory', id);
  }

  return (
    <FactActionsProvider>
      <Page
        wide
        title={t('common.memory')}
        description={t('memory.about', { name })}
        actions={status.data && <PauseButton paused={status.data.paused} />}
      >
        <Tabs.Root value={query ? '' : current} onValueChange={turnTo} className="-mt-4 flex flex-col gap-5">
          {status.data?.paused && <PausedNotice />}
          <LearningStatus status={status} />
          <TabStrip label={t('memory.kinds')} tabs={TABS.memory}>
            <SearchBox value={typed} onChange={setTyped} />
          </TabStrip>
          {query && <SearchResults query={query} />}
          <Tabs.Content value={current} tabIndex={-1} className="outline-hidden">
            <Content />
          </Tabs.Content>
        </Tabs.Root>
      </Page>
      {factId && <FactSheet key={factId} id={factId} />}
    </FactActionsProvider>
  );
}
