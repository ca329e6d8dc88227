import { lazy, Suspense } from 'react';
import { floorOf, TIER_WIDTH, TIERS } from '../../../core/contract.ts';
import { tierName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';
import { classes } from '../classes.ts';
import { type Band, type PlotProps, type Series, STROKES } from './chart-types.ts';

const Plot = lazy(async () => ({ default: (await import('./plot.tsx')).Plot }));

const TIER_BANDS: readonly Band[] = TIERS.map((tier) => ({
  from: floorOf(tier),
  to: floorOf(tier) + TIER_WIDTH,
  label: tierName(tier),
}));

export const VALENCE_SCALE: Pick<PlotProps, 'range' | 'bands'> = {
  range: [-1, 1],
  bands: [
    { from: -1, to: -0.25, label: t('common.low') },
    { from: -0.25, to: 0.25, label: t('common.even') },
    { from: 0.25, to: 1, label: t('common.bright') },
  ],
};

/** The tiers, with room below them only if some affinity is negative. */
export function trustScale(affinities: readonly number[]): Pick<PlotProps, 'range' | 'bands'> {
  return { range: [Math.floor(Math.min(0, ...affinities) * 10) / 10, 1], bands: TIER_BANDS };
}

export function affinityLine(values: readonly number[]): Series {
  return { name: t('common.affinity'), stroke: 'dashed', values, isOutsideBands: true };
}

interface Props extends PlotProps {
  title: string;
  /** The technical name, shown small beside the title. */
  term?: string;
  /** What the chart shows, for someone who cannot see it. */
  description: string;
  /** Gives it its height. */
  className: string;
}

export function Chart({ title, term, description, className, ...plot }: Props) {
  const legend = plot.series.filter(
    (one, index, all) => all.findIndex(({ stroke }) => stroke === one.stroke) === index,
  );
  return (
    <figure className={classes('flex min-w-0 flex-col gap-1 fill-glow text-accent', className)}>
      <figcaption className="flex flex-wrap items-center gap-x-3 text-2xs text-muted">
        <span className="mr-auto">
          <span className="mr-1 font-medium text-ink text-sm">{title}</span> {term}
        </span>
        {legend.length > 1 &&
          legend.map(({ name, stroke }) => (
            <span key={name} className="flex items-center gap-1.5">
              <svg aria-hidden="true" width={16} height={6} className="text-accent">
                <path d="M0 3H16" {...STROKES[stroke]} />
              </svg>
              {stroke === 'faint' ? t('ui.before') : name}
            </span>
          ))}
      </figcaption>
      <div role="img" aria-label={description} className="relative min-h-0 flex-1 **:outline-hidden">
        <div className="absolute inset-0">
          <Suspense>
            <Plot {...plot} />
          </Suspense>
        </div>
      </div>
    </figure>
  );
}
