import { Tabs } from 'radix-ui';
import { lazy, Suspense } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { TabStrip } from '../../ui/tab-strip.tsx';
import { ServerSection } from './server-section.tsx';
import { TokenSection } from './token-section.tsx';

const Reference = lazy(async () => ({ default: (await import('./reference/reference.tsx')).Reference }));

const TABS = [
  { id: 'access', label: t('access.tab') },
  { id: 'reference', label: t('access.reference.tab') },
];
const PANEL = 'flex flex-col gap-8 rounded-3xl outline-offset-4 empty:hidden';

function AccessTab() {
  const { data: access, error, reload } = useLoaded(['access'], () => unwrap(api.access.$get()), ['access']);
  return (
    <>
      <ErrorNotice error={error} onRetry={reload} />
      {access && <ServerSection access={access} />}
      {access?.url && access.token && <TokenSection url={access.url} token={access.token} onReplaced={reload} />}
    </>
  );
}

export function AccessSettings() {
  return (
    <Page title="API" description={t('access.about')}>
      <Tabs.Root defaultValue="access" className="-mt-4 flex flex-col gap-6">
        <TabStrip label="API" tabs={TABS} />
        <Tabs.Content value="access" className={PANEL}>
          <AccessTab />
        </Tabs.Content>
        <Tabs.Content value="reference" className={PANEL}>
          <Suspense fallback={<Loading />}>
            <Reference />
          </Suspense>
        </Tabs.Content>
      </Tabs.Root>
    </Page>
  );
}
