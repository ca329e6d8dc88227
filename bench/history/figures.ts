export function quantile(values: number[], share: number): number {
  return values.toSorted((left, right) => left - right)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: number[]): number => quantile(values, 0.5);

export const verdict = (isMet: boolean): string => (isMet ? 'met' : 'NOT MET');

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** "412.0 ms against 401.0 ms for a bare call: 1.03 x (at most 1.15: met)". */
export function compared(figure: number, baseline: number, { unit = 'ms', name = '', most = 1 }): string {
  const ratio = figure / baseline;
  const target = `at most ${most}: ${verdict(ratio <= most)}`;
  return `${figure.toFixed(1)} ${unit} against ${baseline.toFixed(1)} ${unit} ${name}: ${ratio.toFixed(2)} x (${target})`;
}
