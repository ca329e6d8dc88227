import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { EMOTIONS, type Emotion, sumOf } from '../../core/models/small/emotions.ts';
import type { Inference } from '../../core/models/small/types.ts';
import { mean } from '../../core/platform/numbers.ts';

const linesOf = (path: string) => readFileSync(path, 'utf8').trim().split(/\r?\n/);

export async function scoreGoEmotions(inference: Inference, folder: string) {
  const rows: { truth: (Emotion | undefined)[]; found: Emotion[] }[] = [];
  for (const line of linesOf(join(folder, 'dev.tsv'))) {
    const [text = '', ids = ''] = line.split('\t');
    rows.push({ truth: ids.split(',').map((id) => EMOTIONS[Number(id)]), found: (await inference.read(text)).labels });
  }
  const f1s = EMOTIONS.map((emotion) => {
    const labelled = rows.filter(({ truth }) => truth.includes(emotion));
    const hits = labelled.filter(({ found }) => found.includes(emotion)).length;
    return (2 * hits) / (labelled.length + rows.filter(({ found }) => found.includes(emotion)).length || 1);
  });
  return {
    source: 'GoEmotions dev, labelled by human raters (Demszky et al. 2020)',
    cases: rows.length,
    macroF1: mean(f1s),
    f1: Object.fromEntries(EMOTIONS.map((emotion, index) => [emotion, f1s[index]])),
  };
}

/** As the GoEmotions paper groups its labels. */
const FAMILIES: Record<string, Emotion[]> = {
  anger: ['anger', 'annoyance', 'disapproval'],
  fear: ['fear', 'nervousness'],
  joy: [
    'joy',
    'amusement',
    'approval',
    'excitement',
    'gratitude',
    'love',
    'optimism',
    'relief',
    'pride',
    'admiration',
    'desire',
    'caring',
  ],
  sadness: ['sadness', 'disappointment', 'embarrassment', 'grief', 'remorse'],
  surprise: ['surprise', 'realization', 'confusion', 'curiosity'],
};

/** The chance that a row with the label scores above one without. */
function areaUnderCurve(rows: { score: number; has: boolean }[]): number {
  const others = rows.filter(({ has }) => !has);
  const wins = (score: number) => mean(others.map((other) => (Math.sign(score - other.score) + 1) / 2));
  return mean(rows.filter(({ has }) => has).map(({ score }) => wins(score)));
}

async function scoreLanguage(inference: Inference, path: string): Promise<number> {
  const [header = '', ...lines] = linesOf(path);
  const labels = header.split(',').slice(2);
  const rows = [];
  for (const line of lines) {
    // Only the text, between the id and the labels, can hold a comma.
    const fields = line.split(',');
    const text = fields
      .slice(1, -labels.length)
      .join(',')
      .replace(/^"(.*)"$/, '$1')
      .replaceAll('""', '"');
    rows.push({ flags: fields.slice(-labels.length), scores: (await inference.read(text)).scores });
  }
  return mean(
    Object.entries(FAMILIES).map(([family, emotions]) =>
      areaUnderCurve(
        rows.map(({ flags, scores }) => ({
          score: sumOf(scores, emotions),
          has: flags[labels.indexOf(family)] === '1',
        })),
      ),
    ),
  );
}

export async function scoreBrighter(inference: Inference, files: string[]) {
  const rocAuc: Record<string, number> = {};
  for (const file of files) rocAuc[basename(file, '.csv')] = await scoreLanguage(inference, file);
  const { eng: _, ...others } = rocAuc;
  return {
    source: 'BRIGHTER dev, labelled by fluent human annotators (Muhammad et al. 2025)',
    rocAuc,
    meanWithoutEnglish: mean(Object.values(others)),
  };
}
