import { formatDecimal } from './format.ts';

/** Two decimals, cut and not rounded: trust that is held just under a tier must not read as having reached it. */
export function cutFigure(value: number): number {
  return Math.trunc(value * 100 + Math.sign(value) * 1e-6) / 100;
}

export function formatFigure(value: number): string {
  return formatDecimal(cutFigure(value)).replace('-', '−');
}
