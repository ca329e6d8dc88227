import { ChartSpline } from 'lucide-react';
import type { HistoryView } from '../../../../core/contract.ts';
import { affinityWord, mean, tierOf } from '../../../../core/contract.ts';
import { affinityName, tierName } from '../../../language/terms.ts';
import { locale, t } from '../../../language/words.ts';
import { affinityLine, Chart, trustScale, VALENCE_SCALE } from '../../../ui/chart/chart.tsx';
import type { Series } from '../../../ui/chart/chart-types.ts';
import { Fold } from '../../../ui/fold.tsx';
import { capitalise, formatDay, formatDayAndTime, formatTime } from '../../../ui/format.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Card, Section } from '../../../ui/page.tsx';
import { Figure } from '../figure.tsx';
import { AROUSAL, VALENCE, wordFor } from '../words.ts';

type Points = HistoryView['points'];

/** The ledger's first entry is the persona itself, so a line needs more than that and one message. */
const FEWEST_POINTS = 3;
const AROUSAL_BANDS = [0, 1, 2].map((third) => ({
  from: third / 3,
  to: (third + 1) / 3,
  label: wordFor(third / 3, AROUSAL),
}));

const tierWord = (trust: number) => tierName(tierOf(trust));
const likingWord = (affinity: number) => affinityName(affinityWord(affinity));

/** A trend looks this share of the history to each side. */
const TREND_REACH = 1 / 40;

/** Moods jump with every message, so a long history is drawn faintly, under its running mean. */
function withTrend(values: number[]): Series[] {
  const reach = Math.floor(values.length * TREND_REACH);
  if (reach === 0) return [{ name: t('relationship.charts.eachMessage'), stroke: 'solid', values, filled: true }];
  const trend = values.map((_, index) => mean(values.slice(Math.max(0, index - reach), index + reach + 1)));
  return [
    { name: t('relationship.charts.trend'), stroke: 'solid', values: trend, filled: true },
    { name: t('relationship.charts.eachMessage'), stroke: 'fine', values },
  ];
}

/** Trust and affinity at the end of each day, and the day's mean mood. Newest first. */
function DayTable({ points }: { points: Points }) {
  const days = [...Map.groupBy(points, ({ at }) => formatDay(at))].reverse();
  return (
    <table className="w-full text-left text-xs [&_:is(td,th)]:py-1.5 [&_:is(td,th)]:pr-2">
      <thead className="text-muted">
        <tr>
          {[
            t('relationship.charts.day'),
            t('common.trust'),
            t('common.affinity'),
            t('relationship.charts.spirits'),
            t('relationship.charts.energy'),
          ].map((heading) => (
            <th key={heading} scope="col" className="font-semibold">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {days.map(([day, ofDay]) => {
          const { trust = 0, affinity = 0 } = ofDay.at(-1) ?? {};
          const valence = mean(ofDay.map((point) => point.valence));
          const arousal = mean(ofDay.map((point) => point.arousal));
          const cells = [
            ['trust', tierWord(trust), trust],
            ['affinity', capitalise(likingWord(affinity)), affinity],
            ['valence', wordFor(valence, VALENCE), valence],
            ['arousal', wordFor(arousal, AROUSAL), arousal],
          ] as const;
          return (
            <tr key={day} className="border-t">
              <th scope="row" className="font-medium">
                {day}
              </th>
              {cells.map(([column, word, value]) => (
                <td key={column}>
                  {word} <Figure value={value} />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Charts({ points }: { points: Points }) {
  const isOneDay = new Set(points.map(({ at }) => formatDay(at))).size === 1;
  const shortDay = (at: string) => new Date(at).toLocaleDateString(locale(), { day: 'numeric', month: 'short' });
  const steps = points.map(({ at }) => ({
    tick: isOneDay ? formatTime(at) : shortDay(at),
    title: formatDayAndTime(at),
  }));
  const valuesOf = (measure: Exclude<keyof Points[number], 'at'>) => points.map((point) => point[measure]);
  const [trust, affinity, valence, arousal] = [
    valuesOf('trust'),
    valuesOf('affinity'),
    valuesOf('valence'),
    valuesOf('arousal'),
  ];
  const course = (values: number[], word: (value: number) => string) =>
    t('relationship.charts.course', { first: word(values[0] ?? 0), last: word(values.at(-1) ?? 0) });
  return (
    <>
      <Chart
        title={t('relationship.charts.trust')}
        description={t('relationship.charts.trustAbout', {
          trust: course(trust, tierWord),
          affinity: course(affinity, likingWord),
        })}
        series={[{ name: t('common.trust'), stroke: 'solid', values: trust, filled: true }, affinityLine(affinity)]}
        {...{ ...trustScale(affinity), steps }}
        className="@2xl:h-64 h-56"
      />
      <div className="grid @3xl:grid-cols-2 gap-5">
        <Chart
          title={t('relationship.charts.theirSpirits')}
          term={t('relationship.term.valence')}
          description={t('relationship.charts.spiritsAbout', { word: wordFor(mean(valence), VALENCE).toLowerCase() })}
          series={withTrend(valence)}
          {...{ ...VALENCE_SCALE, steps }}
          className="h-40"
        />
        <Chart
          title={t('relationship.charts.theirEnergy')}
          term={t('relationship.term.arousal')}
          description={t('relationship.charts.energyAbout', { word: wordFor(mean(arousal), AROUSAL).toLowerCase() })}
          series={withTrend(arousal)}
          range={[0, 1]}
          bands={AROUSAL_BANDS}
          steps={steps}
          className="h-40"
        />
      </div>
      <Fold label={t('relationship.charts.table')}>
        <DayTable points={points} />
      </Fold>
    </>
  );
}

export function HistoryCharts({ points }: { points: Points }) {
  return (
    <Section title={t('relationship.charts.title')} description={t('relationship.charts.about')}>
      <Card className="flex flex-col gap-5">
        {points.length < FEWEST_POINTS ? (
          <EmptyState icon={ChartSpline} title={t('relationship.charts.none')}>
            {t('relationship.charts.noneAbout')}
          </EmptyState>
        ) : (
          <Charts points={points} />
        )}
      </Card>
    </Section>
  );
}
