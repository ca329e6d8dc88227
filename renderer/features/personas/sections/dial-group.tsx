import { useState } from 'react';
import { locale } from '../../../language/words.ts';
import { Card } from '../../../ui/page.tsx';
import { SliderField } from '../../../ui/slider.tsx';
import type { Dial } from '../dials.ts';
import type { SectionProps } from './section-props.ts';

interface NumberBoxProps {
  label: string;
  value: number;
  isInvalid: boolean;
  onChange: (value: number) => void;
}

const parse = (text: string) => (text.trim() === '' ? Number.NaN : Number(text.replace(',', '.')));

/** The exact value, which can be typed. What is typed stays as it is for as long as it means the value. */
function NumberBox({ label, value, isInvalid, onChange }: NumberBoxProps) {
  const [typed, setTyped] = useState<string>();
  const formatted = Number.isNaN(value)
    ? ''
    : value.toLocaleString(locale(), { useGrouping: false, minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return (
    <input
      aria-label={label}
      aria-invalid={isInvalid}
      inputMode="decimal"
      autoComplete="off"
      value={typed !== undefined && Object.is(parse(typed), value) ? typed : formatted}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(parse(target.value));
      }}
      className="h-6 w-12 shrink-0 rounded-lg border border-transparent px-1 text-right text-muted text-xs tabular-nums hover:border-line focus:text-ink aria-invalid:border-danger"
    />
  );
}

export function DialGroup({ dials, draft, before, change, problemWith }: SectionProps & { dials: readonly Dial[] }) {
  return (
    <Card className="grid @2xl:grid-cols-2 gap-x-10 gap-y-5">
      {dials.map(({ path, read, write, ...words }) => {
        const [value, error] = [read(draft), problemWith(path)];
        const onChange = (moved: number) => change((latest) => write(latest, moved));
        return (
          <SliderField
            key={path}
            {...words}
            {...{ value, error, onChange }}
            mark={read(before)}
            readout={<NumberBox label={words.term} isInvalid={error !== undefined} {...{ value, onChange }} />}
          />
        );
      })}
    </Card>
  );
}
