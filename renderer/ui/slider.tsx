import { Slider as Primitive } from 'radix-ui';
import { type ReactNode, useId, useRef } from 'react';
import { clamp } from '../../core/contract.ts';
import { t } from '../language/words.ts';
import { classes } from './classes.ts';
import type { FieldProps } from './field.tsx';

interface Props extends FieldProps {
  /** The technical name, shown small beside the label. */
  term?: string;
  /** What the lowest and the highest value mean. */
  ends?: readonly [low: string, high: string];
  value: number;
  min?: number;
  max?: number;
  step?: number;
  /** Read out in place of the bare number. */
  valueText?: string;
  /** Drawn opposite the label. */
  readout?: ReactNode;
  /** A value to mark on the track, such as the one that is saved. */
  mark?: number;
  /** A CSS image that fills the whole track. */
  spectrum?: string;
  onChange: (value: number, isDragging: boolean) => void;
  onRelease?: () => void;
}

export function SliderField(props: Props) {
  const { label, term, hint, error, ends, value, min = 0, max = 1, step = 0.01, mark, spectrum } = props;
  const id = useId();
  const isDragging = useRef(false);
  return (
    <div className="flex min-w-0 flex-col">
      <div className="flex min-h-6 items-center justify-between gap-3">
        <p className="flex flex-wrap items-baseline gap-x-2">
          <span id={id} className="font-medium">
            {label}
          </span>
          {term && <span className="text-2xs text-muted">{term}</span>}
        </p>
        {props.readout}
      </div>
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      )}
      <Primitive.Root
        {...{ min, max, step }}
        value={[clamp(value || 0, min, max)]}
        onValueChange={([moved = min]) => props.onChange(moved, isDragging.current)}
        onPointerDown={() => {
          isDragging.current = true;
        }}
        onLostPointerCapture={() => {
          isDragging.current = false;
          props.onRelease?.();
        }}
        className="relative mt-1 flex h-6 cursor-pointer touch-none select-none items-center"
      >
        <Primitive.Track
          style={{ backgroundImage: spectrum }}
          className={classes('relative grow rounded-full bg-line', spectrum ? 'h-3' : 'h-1.5')}
        >
          {!spectrum && <Primitive.Range className="absolute h-full rounded-full bg-glow" />}
        </Primitive.Track>
        {mark !== undefined && mark !== value && (
          <span
            className="absolute h-3.5 w-0.5 rounded-full bg-muted/60"
            style={{ left: `calc(9px + (100% - 20px) * ${(mark - min) / (max - min)})` }}
          />
        )}
        <Primitive.Thumb
          aria-labelledby={id}
          aria-describedby={hint || ends ? `${id}-hint ${id}-ends` : undefined}
          aria-valuetext={props.valueText}
          className="block size-5 rounded-full border-2 border-accent bg-raised shadow-soft transition-transform hover:scale-110"
        />
      </Primitive.Root>
      {ends && (
        <p id={`${id}-ends`} className="flex justify-between gap-4 text-muted text-xs">
          <span>{ends[0]}</span>
          <span className="sr-only"> {t('ui.to')} </span>
          <span className="text-right">{ends[1]}</span>
        </p>
      )}
      {error && (
        <p role="alert" className="mt-1 text-danger text-xs">
          {error}
        </p>
      )}
    </div>
  );
}
