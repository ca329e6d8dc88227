import { useState } from 'react';
import type { PreviewStep, Sample } from '../../../../core/contract.ts';
import { clamp } from '../../../../core/contract.ts';
import { fromCore } from '../../../language/core-sentences.ts';
import { moodName, tierName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { Face } from '../../../ui/face/face.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { quote } from '../../../ui/format.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Segmented } from '../../../ui/toggles.tsx';
import type { Draft } from '../draft.ts';
import { outcomeOf } from './outcome.ts';
import { PreviewCharts } from './preview-charts.tsx';
import { usePreview } from './use-preview.ts';

const SAMPLE_CHOICES = [
  { value: 'goodDay', label: t('personas.preview.goodDay') },
  { value: 'quarrel', label: t('personas.preview.quarrel') },
  { value: 'month', label: t('personas.preview.month') },
] as const;

const SETTINGS: Record<Sample, string> = {
  goodDay: t('personas.preview.goodDayAbout'),
  quarrel: t('personas.preview.quarrelAbout'),
  month: t('personas.preview.monthAbout'),
};

function Script({ steps, isByDay }: { steps: PreviewStep[]; isByDay: boolean }) {
  return (
    <ol className="flex flex-col gap-1.5 text-xs">
      {steps.map(({ day, text, mood, tier }) => (
        <li key={`${day} ${text}`} className="flex justify-between gap-3">
          <span>{isByDay ? t('personas.preview.day', { day }) : quote(fromCore(text))}</span>
          <span className="shrink-0 text-muted">
            {moodName(mood.leading)} · {tierName(tier)}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** How the draft would feel through a sample conversation, beside how the saved persona would. */
export function PreviewPanel({ draft, before }: { draft: Draft; before: Draft }) {
  const [sample, setSample] = useState<Sample>('goodDay');
  const [pointedAt, setPointedAt] = useState<number>();
  const preview = usePreview(draft, sample);
  const saved = usePreview(before, sample);
  const isByDay = sample === 'month';
  const strongest = preview?.steps.toSorted(
    (left, right) => Math.abs(right.mood.valence) - Math.abs(left.mood.valence),
  )[0];
  const { mood, tier } = preview?.steps[pointedAt ?? -1] ?? strongest ?? {};
  return (
    <aside
      aria-label={t('personas.preview.title')}
      className="relative flex w-76 shrink-0 flex-col gap-3 overflow-y-auto border-l bg-linear-to-b from-accent-soft/70 to-60% to-transparent px-4 py-3 xl:w-104 xl:gap-5 xl:px-7 xl:py-6"
    >
      <div className="flex flex-col items-center gap-1.5">
        <Segmented label={t('personas.preview.sample')} value={sample} options={SAMPLE_CHOICES} onChange={setSample} />
        <p className="text-muted text-xs">{t('personas.preview.of', { setting: SETTINGS[sample] })}</p>
      </div>
      <div className="flex min-h-20 shrink-0 items-center gap-3 xl:flex-col xl:text-center">
        <Face
          avatar={draft.avatar}
          {...{ mood, tier }}
          intensityCap={clamp(draft.intensityCap || 0)}
          size={64}
          alive
          className="xl:size-28"
        />
        <p role="status" className="font-serif leading-snug xl:min-h-12 xl:text-balance xl:text-base">
          {preview && outcomeOf(preview, sample)}
        </p>
      </div>
      {preview ? (
        <>
          <PreviewCharts
            steps={preview.steps}
            stepsBefore={(saved ?? preview).steps}
            isByDay={isByDay}
            onPoint={setPointedAt}
          />
          <Fold label={isByDay ? t('relationship.charts.table') : t('personas.preview.read')}>
            <Script steps={preview.steps} isByDay={isByDay} />
          </Fold>
        </>
      ) : (
        <Notice>{t('personas.preview.broken')}</Notice>
      )}
    </aside>
  );
}
