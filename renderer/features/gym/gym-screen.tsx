import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useCandidates } from './candidates.ts';
import { Results } from './results.tsx';
import { SetUp } from './set-up.tsx';

export function GymScreen() {
  const { data, error, reload } = useLoaded(['comparison'], () => unwrap(api.gym.comparison.$get()), ['gym']);
  const candidates = useCandidates();
  const comparison = data?.comparison;
  return (
    // A new comparison draws the page afresh, so that it shows from the top.
    <Page key={comparison?.seed} title={t('settings.gym.title')} description={t('gym.about')}>
      <ErrorNotice error={error} onRetry={reload} />
      {!data && !error && <Loading />}
      {comparison && <Results comparison={comparison} candidates={candidates} />}
      {data && comparison?.status !== 'running' && <SetUp candidates={candidates} />}
    </Page>
  );
}
