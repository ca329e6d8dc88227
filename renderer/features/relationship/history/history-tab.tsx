import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useLoaded } from '../../../client/queries.ts';
import { ErrorNotice, Loading } from '../../../ui/notice.tsx';
import { TOPICS } from '../relationship-store.ts';
import { Episodes } from './episodes.tsx';
import { HistoryCharts } from './history-charts.tsx';
import { Metrics } from './metrics.tsx';
import { Moments } from './moments.tsx';

export function HistoryTab() {
  const query = usePair();
  const { data, error, reload } = useLoaded(
    ['history', query],
    () => unwrap(api.relationship.history.$get({ query })),
    TOPICS,
  );
  if (!data) return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
  return (
    <>
      <HistoryCharts points={data.points} />
      <div className="grid @3xl:grid-cols-2 items-start gap-9">
        <Moments />
        <Episodes episodes={data.episodes} />
      </div>
      <Metrics metrics={data.metrics} />
    </>
  );
}
