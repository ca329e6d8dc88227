import { X } from 'lucide-react';
import { useState } from 'react';
import { t } from '../language/words.ts';
import { Field, type FieldProps } from './field.tsx';

const COMMA = /[,，、]/;

interface Props extends FieldProps {
  tags: readonly string[];
  placeholder: string;
  onChange: (tags: string[]) => void;
}

/** A list of short words. Enter, a comma or leaving the field adds what is typed. */
export function TagField({ tags, placeholder, onChange, ...field }: Props) {
  const [typed, setTyped] = useState('');
  const add = (text: string) => {
    const fresh = text.split(COMMA).flatMap((tag) => tag.trim() || []);
    if (fresh.length > 0) onChange([...new Set([...tags, ...fresh])]);
    setTyped('');
  };
  return (
    <Field {...field}>
      {(control) => (
        <div className="control flex flex-wrap items-center gap-1.5 py-1.5 focus-within:border-accent focus-within:ring-3 focus-within:ring-glow/25 has-aria-invalid:border-danger">
          {[...new Set(tags)].map((tag) => (
            <span
              key={tag}
              className="flex max-w-full items-center rounded-full bg-accent-soft pl-2.5 text-accent text-xs"
            >
              <span className="truncate font-medium">{tag}</span>
              <button
                type="button"
                aria-label={t('common.removeNamed', { name: tag })}
                onClick={() => onChange(tags.filter((other) => other !== tag))}
                className="grid size-6 shrink-0 place-items-center rounded-full hover:bg-glow/25"
              >
                <X size={12} />
              </button>
            </span>
          ))}
          <input
            {...control}
            value={typed}
            placeholder={placeholder}
            autoComplete="off"
            onChange={({ target: { value } }) => (COMMA.test(value) ? add(value) : setTyped(value))}
            onBlur={() => add(typed)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
              event.preventDefault();
              add(typed);
            }}
            className="h-6 w-24 grow outline-hidden"
          />
        </div>
      )}
    </Field>
  );
}
