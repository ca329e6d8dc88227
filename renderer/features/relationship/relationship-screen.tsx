import { Hash } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useCompanion } from '../../app/basics.ts';
import { navigate, useNavigation } from '../../app/navigation.ts';
import { TABS, tabIn } from '../../app/tabs.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { TabStrip } from '../../ui/tab-strip.tsx';
import { useRelationshipNow } from '../presence/use-relationship-now.ts';
import { HistoryTab } from './history/history-tab.tsx';
import { NowTab } from './now/now-tab.tsx';
import { useNumbers } from './relationship-store.ts';
import { SettingsTab } from './settings/settings-tab.tsx';

const CONTENTS = { now: NowTab, history: HistoryTab, settings: SettingsTab };

export function RelationshipScreen() {
  const { name } = useCompanion();
  const current = useNavigation(({ detail }) => tabIn(TABS.relationship, detail));
  const areNumbersShown = useNumbers(({ shown }) => shown);
  const { data: view, error, reload } = useRelationshipNow();
  return (
    <Page wide title={t('relationship.title', { name })}>
      <Tabs.Root
        value={current}
        onValueChange={(id) => navigate('relationship', id)}
        className="-mt-4 flex flex-col gap-6"
      >
        <TabStrip label={t('common.relationship')} tabs={TABS.relationship}>
          <Button
            variant="ghost"
            size="small"
            icon={Hash}
            aria-pressed={areNumbersShown}
            onClick={() => useNumbers.setState({ shown: !areNumbersShown })}
            className="aria-pressed:bg-accent-soft"
          >
            {t('relationship.showNumbers')}
          </Button>
        </TabStrip>
        <ErrorNotice error={error} onRetry={reload} />
        {Object.entries(CONTENTS).map(([id, Tab]) => (
          <Tabs.Content key={id} value={id} className="flex flex-col gap-9 rounded-3xl outline-offset-4">
            {view ? <Tab view={view} reload={reload} /> : !error && <Loading />}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Page>
  );
}
