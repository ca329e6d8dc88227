import { memo } from 'react';
import type { PreviewStep } from '../../../../core/contract.ts';
import { fromCore } from '../../../language/core-sentences.ts';
import { moodName, tierName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { affinityLine, Chart, trustScale, VALENCE_SCALE } from '../../../ui/chart/chart.tsx';
import type { Series } from '../../../ui/chart/chart-types.ts';
import { quote } from '../../../ui/format.ts';

interface Props {
  steps: PreviewStep[];
  /** The same sample under the saved persona. */
  stepsBefore: PreviewStep[];
  isByDay: boolean;
  onPoint: (index: number | undefined) => void;
}

const SIZE = 'max-h-52 min-h-32 flex-1';

export const PreviewCharts = memo(function PreviewCharts({ steps, stepsBefore, isByDay, onPoint }: Props) {
  const places = steps.map(({ day, text }, index) =>
    isByDay
      ? { tick: t('personas.preview.day', { day }), title: t('personas.preview.day', { day }) }
      : { tick: String(index + 1), title: quote(fromCore(text)) },
  );
  /** A line, over the saved persona's where the two differ. */
  const compared = (name: string, read: (step: PreviewStep) => number): Series[] => {
    const [values, before] = [steps.map(read), stepsBefore.map(read)];
    const line: Series = { name, stroke: 'solid', values, filled: true };
    const isSame = before.every((value, index) => value === values[index]);
    return isSame ? [line] : [line, { name: t('personas.preview.before', { name }), stroke: 'faint', values: before }];
  };
  const affinities = steps.map(({ affinity }) => affinity);
  const inTurn = (word: (step: PreviewStep) => string) =>
    steps
      .map(word)
      .filter((one, index, all) => one !== all[index - 1])
      .join(t('personas.preview.andThen'));
  return (
    <>
      <Chart
        title={t('personas.preview.mood')}
        description={t('personas.preview.moodAbout', { course: inTurn(({ mood }) => moodName(mood.leading)) })}
        series={compared(t('personas.preview.mood'), ({ mood }) => mood.valence)}
        {...{ ...VALENCE_SCALE, steps: places, onPoint }}
        className={SIZE}
      />
      <Chart
        title={t('common.trust')}
        description={t('personas.preview.trustAbout', { course: inTurn(({ tier }) => tierName(tier)) })}
        series={compared(t('common.trust'), ({ trust }) => trust).toSpliced(1, 0, affinityLine(affinities))}
        {...{ ...trustScale(affinities), steps: places, onPoint }}
        className={SIZE}
      />
    </>
  );
});
