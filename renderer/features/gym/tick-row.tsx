import { type ReactNode, useId } from 'react';
import { Checkbox } from '../../ui/checkbox.tsx';

interface Props {
  label: string;
  line: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children?: ReactNode;
}

export function TickRow({ label, line, children, ...box }: Props) {
  const id = useId();
  return (
    <li className="flex items-center gap-3 py-1.5">
      <Checkbox id={id} aria-describedby={`${id}-line`} className="disabled:opacity-45" {...box} />
      <div className="min-w-0 flex-1">
        <label htmlFor={id} className="wrap-anywhere block font-medium">
          {label}
        </label>
        <p id={`${id}-line`} className="wrap-anywhere text-muted text-xs">
          {line}
        </p>
      </div>
      {children}
    </li>
  );
}
