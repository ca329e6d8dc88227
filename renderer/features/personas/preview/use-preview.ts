import { useDeferredValue, useMemo } from 'react';
import {
  mean,
  type Preview,
  type PreviewStep,
  personaSchema,
  previewOf,
  type Sample,
} from '../../../../core/contract.ts';
import type { Draft } from '../draft.ts';

const previewedSchema = personaSchema.pick({
  config: true,
  socialOpenness: true,
  trustThreshold: true,
  adaptability: true,
  resonance: true,
});

/** Each day as its last message left it, with the day's mean valence. */
function byDay(steps: PreviewStep[]): PreviewStep[] {
  return [...Map.groupBy(steps, ({ day }) => day).values()].flatMap((day) =>
    day
      .slice(-1)
      .map((last) => ({ ...last, mood: { ...last.mood, valence: mean(day.map(({ mood }) => mood.valence)) } })),
  );
}

/** Nothing while a number is out of range. It is worked out behind the slider, and not at all for a change of words. */
export function usePreview(draft: Draft, sample: Sample): Preview | undefined {
  const { config, socialOpenness, trustThreshold, adaptability, resonance } = useDeferredValue(draft);
  return useMemo(() => {
    const { data } = previewedSchema.safeParse({ config, socialOpenness, trustThreshold, adaptability, resonance });
    const preview = data && previewOf(data, sample);
    return preview && sample === 'month' ? { ...preview, steps: byDay(preview.steps) } : preview;
  }, [config, socialOpenness, trustThreshold, adaptability, resonance, sample]);
}
