import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { classes } from './classes.ts';

export interface FieldProps {
  label: string;
  /** The line that says what the setting does. */
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

/** A label, a hint and an error, tied to the control that `children` draws. */
export function Field({
  label,
  hint,
  error,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children({ id, 'aria-describedby': `${id}-about`, 'aria-invalid': error !== undefined })}
      <div id={`${id}-about`} className="text-xs empty:hidden">
        {error && (
          <p role="alert" className="text-danger">
            {error}
          </p>
        )}
        {hint && <p className="text-muted">{hint}</p>}
      </div>
    </div>
  );
}

type Controlled<Tag extends 'input' | 'textarea'> = FieldProps &
  Omit<ComponentProps<Tag>, 'onChange' | 'value'> & { value: string; onChange: (value: string) => void };

export function TextField({ label, hint, error, onChange, className, ...input }: Controlled<'input'>) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <input
          autoComplete="off"
          dir="auto"
          {...control}
          {...input}
          onChange={(event) => onChange(event.target.value)}
          className={classes('control', className)}
        />
      )}
    </Field>
  );
}

/** It grows with its text. */
export function TextArea({ label, hint, error, onChange, className, ...area }: Controlled<'textarea'>) {
  const style = classes('control field-sizing-content max-h-72 min-h-20 resize-none', className);
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <textarea
          dir="auto"
          {...control}
          {...area}
          onChange={(event) => onChange(event.target.value)}
          className={style}
        />
      )}
    </Field>
  );
}

export interface Choice<Value extends string> {
  value: Value;
  label: string;
}

export interface ChoiceProps<Value extends string> {
  value: Value;
  options: readonly Choice<Value>[];
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string>({
  value,
  options,
  onChange,
  ...field
}: FieldProps & ChoiceProps<Value>) {
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <select
            {...control}
            value={value}
            onChange={(event) => onChange(event.target.value as Value)}
            className="control appearance-none truncate pr-9"
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={16} className="pointer-events-none absolute inset-y-0 right-3 my-auto text-muted" />
        </div>
      )}
    </Field>
  );
}
