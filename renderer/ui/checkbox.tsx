import { Check } from 'lucide-react';
import { Checkbox as Primitive } from 'radix-ui';
import { useId } from 'react';
import { classes } from './classes.ts';

interface Props extends Omit<Primitive.CheckboxProps, 'onChange' | 'checked'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** Name it with `aria-label`, or with a label for its `id`. It takes clicks a little way around itself. */
export function Checkbox({ onChange, className, ...rest }: Props) {
  return (
    <Primitive.Root
      onCheckedChange={(checked) => onChange(checked === true)}
      className={classes(
        'relative grid size-4.5 shrink-0 place-items-center rounded-md border border-muted/70 text-on-accent transition after:absolute after:-inset-2 aria-checked:border-accent aria-checked:bg-accent',
        className,
      )}
      {...rest}
    >
      <Primitive.Indicator>
        <Check size={13} strokeWidth={3} />
      </Primitive.Indicator>
    </Primitive.Root>
  );
}

export function CheckboxField({ label, ...box }: Props & { label: string }) {
  const id = useId();
  return (
    <div className="flex gap-2.5">
      <Checkbox id={id} className="mt-px" {...box} />
      <label htmlFor={id} className="cursor-pointer">
        {label}
      </label>
    </div>
  );
}
