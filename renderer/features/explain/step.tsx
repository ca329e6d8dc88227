import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Explanation } from '../../../core/contract.ts';
import { formatCount } from '../../ui/format.ts';

export type Effect = NonNullable<Explanation['effect']>;

/** A number as it stands in a sum: at most three decimals, and a true minus sign. */
export function figure(value: number): string {
  return formatCount(Number(value.toFixed(3)) || 0).replace('-', '−');
}

/** One stop on the line that runs down the sheet. */
export function Step({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <li className="group/step flex gap-3.5">
      <div className="flex flex-col items-center">
        <span className="grid size-8 place-items-center rounded-full bg-accent-soft text-accent">
          <Icon size={15} />
        </span>
        <span className="my-1 w-px flex-1 bg-line group-last/step:hidden" />
      </div>
      <section
        aria-label={title}
        className="wrap-anywhere flex min-w-0 flex-1 flex-col gap-2.5 pt-0.5 pb-7 group-last/step:pb-0"
      >
        <h3 className="font-medium font-serif text-lg">{title}</h3>
        {children}
      </section>
    </li>
  );
}

interface SumProps {
  label: string;
  /** Where it started, if it is something that changed. */
  before?: number;
  after: number;
  children: ReactNode;
}

/** A result, with its arithmetic under it. */
export function Sum({ label, before, after, children }: SumProps) {
  return (
    <div className="rounded-xl bg-wash px-3.5 py-2.5 tabular-nums">
      <p className="flex justify-between gap-4 font-medium">
        {label}
        <span>
          {before !== undefined && <span className="font-normal text-muted">{figure(before)} → </span>}
          {figure(after)}
        </span>
      </p>
      <p className="mt-0.5 text-muted text-xs">{children}</p>
    </div>
  );
}
