import { Plus, Wrench } from 'lucide-react';
import { useState } from 'react';
import type { ServerView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState, ErrorNotice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { ReviewDialog } from './review-dialog.tsx';
import { ServerCard } from './server-card.tsx';
import { AddServerDialog } from './server-dialogs.tsx';
import { ShareMemory } from './share-memory.tsx';

const PROTECTION = {
  keychain: t('mcp.keychain'),
  file: t('mcp.file'),
  untried: t('privacy.keysUntried'),
};

export function McpSettings() {
  const { userId } = usePair();
  const load = () => unwrap(api.mcp.servers.$get({ query: { userId } }));
  const { data, error, reload } = useLoaded(['mcp-servers', userId], load, ['mcp', 'personas']);
  const [isAdding, setAdding] = useState(false);
  const [[reviewed, ...waiting], setReviews] = useState<ServerView[]>([]);
  const review = (servers: ServerView[]) => setReviews(servers.filter(({ status }) => status === 'unconfirmed'));
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t('mcp.add.title')}
    </Button>
  );
  return (
    <Page title={t('settings.tools.title')} description={t('mcp.about')}>
      <Section title={t('mcp.servers')} description={data && PROTECTION[data.protection]} actions={add}>
        <ErrorNotice error={error} onRetry={reload} />
        {data?.servers.length === 0 && (
          <EmptyState icon={Wrench} title={t('mcp.none')}>
            {t('mcp.noneAbout')}
          </EmptyState>
        )}
        {data?.servers.map((server) => (
          <ServerCard key={server.id} server={server} onReview={review} />
        ))}
      </Section>
      <ShareMemory />
      {isAdding && <AddServerDialog onSaved={review} onClose={() => setAdding(false)} />}
      {reviewed && !isAdding && (
        <ReviewDialog key={reviewed.revision} server={reviewed} onClose={() => setReviews(waiting)} />
      )}
    </Page>
  );
}
