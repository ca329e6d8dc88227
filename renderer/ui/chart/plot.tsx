import { Area, AreaChart, ReferenceArea, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatFigure } from '../figures.ts';
import { type PlotProps, STROKES } from './chart-types.ts';

const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-muted)', fontSize: 11 } } as const;

function Reading({ steps, series, bands, index }: Omit<PlotProps, 'range'> & { index: number }) {
  return (
    <div className="floating max-w-52 rounded-xl px-3 py-2 text-ink text-xs">
      <p className="font-medium">{steps[index]?.title}</p>
      {series.map(({ name, values, isOutsideBands }) => {
        const value = values[index] ?? 0;
        return (
          <p key={name} className="flex justify-between gap-4 text-muted">
            {name}
            <span className="tabular-nums">
              {!isOutsideBands && bands.findLast(({ from }) => value >= from)?.label} {formatFigure(value)}
            </span>
          </p>
        );
      })}
    </div>
  );
}

/** The only module that imports recharts. `Chart` loads it when it is first needed. */
export function Plot({ steps, series, range: [lowest, highest], bands, onPoint }: PlotProps) {
  const rows = steps.map((_, index) => ({
    index,
    ...Object.fromEntries(series.map(({ values }, line) => [`line${line}`, values[index]])),
  }));
  const ticks = steps.flatMap(({ tick }, index) => (tick === steps[index - 1]?.tick ? [] : index));
  const bandLabels = new Map(bands.map(({ from, to, label }) => [(from + to) / 2, label]));
  return (
    <AreaChart
      responsive
      width="100%"
      height="100%"
      data={rows}
      accessibilityLayer={false}
      margin={{ top: 4, right: 6, bottom: 0, left: 0 }}
      onMouseMove={({ activeLabel }) => onPoint?.(activeLabel === undefined ? undefined : Number(activeLabel))}
      onMouseLeave={() => onPoint?.(undefined)}
    >
      {bands.map(({ from, to, label }, index) => (
        <ReferenceArea key={label} y1={from} y2={to} fill="var(--color-wash)" fillOpacity={index % 2 ? 0.25 : 0.75} />
      ))}
      {lowest < 0 && <ReferenceLine y={0} stroke="var(--color-line)" />}
      <XAxis
        {...AXIS}
        dataKey="index"
        type="number"
        domain={[0, steps.length - 1]}
        ticks={ticks}
        tickFormatter={(index: number) => steps[index]?.tick ?? ''}
        interval="preserveStartEnd"
        minTickGap={20}
        height={20}
      />
      <YAxis
        {...AXIS}
        domain={[lowest, highest]}
        ticks={[...bandLabels.keys()]}
        tickFormatter={(middle: number) => bandLabels.get(middle) ?? ''}
        interval={0}
        width={80}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--color-line)' }}
        content={({ active, label }) => active && <Reading {...{ steps, series, bands }} index={Number(label)} />}
      />
      {series.map(({ name, stroke, filled }, line) => (
        <Area
          key={name}
          {...STROKES[stroke]}
          dataKey={`line${line}`}
          type="monotone"
          baseValue={0}
          fill={filled ? 'inherit' : 'none'}
          fillOpacity={0.2}
          strokeLinecap="round"
          activeDot={stroke !== 'faint' && { r: 3.5, stroke: 'var(--color-raised)' }}
          isAnimationActive={false}
        />
      ))}
    </AreaChart>
  );
}
