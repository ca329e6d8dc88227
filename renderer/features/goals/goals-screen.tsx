import { BellRing } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useCompanion } from '../../app/basics.ts';
import { navigate, useNavigation } from '../../app/navigation.ts';
import { TABS, tabIn } from '../../app/tabs.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { TabStrip } from '../../ui/tab-strip.tsx';
import { BoundariesTab } from './boundaries-tab.tsx';
import { CuriosityTab, GoalsTab } from './goals-tab.tsx';
import { useAgenda } from './use-agenda.ts';

const CONTENTS = { goals: GoalsTab, curiosity: CuriosityTab, boundaries: BoundariesTab };

export function GoalsScreen() {
  const { name } = useCompanion();
  const tab = useNavigation(({ detail }) => tabIn(TABS.goals, detail));
  const Content = CONTENTS[tab];
  const { data: agenda, error, reload } = useAgenda();
  const checkIns = (
    <Button icon={BellRing} onClick={() => navigate('settings', 'care')}>
      {t('care.checkIns')}
    </Button>
  );
  return (
    <Page title={t('goals.title', { name })} description={t('goals.about')} actions={checkIns}>
      <Tabs.Root value={tab} onValueChange={(id) => navigate('goals', id)} className="-mt-4 flex flex-col gap-6">
        <TabStrip label={t('common.goals')} tabs={TABS.goals} />
        <ErrorNotice error={error} onRetry={reload} />
        <Tabs.Content value={tab} className="flex flex-col gap-7 rounded-3xl outline-offset-4">
          {agenda ? <Content agenda={agenda} /> : !error && <Loading />}
        </Tabs.Content>
      </Tabs.Root>
    </Page>
  );
}
