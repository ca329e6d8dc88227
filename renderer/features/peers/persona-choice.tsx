import { useId, useState } from 'react';
import { useBasics } from '../../app/basics.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { toastError } from '../../ui/toast.tsx';

interface Props {
  label: string;
  hint: string;
  personaKeys: string[];
  onSave: (personaKeys: string[]) => Promise<unknown>;
}

/** A tick for each companion. Ticks show at once, so that a second does not undo a first that is still being saved. */
export function PersonaChoice({ label, hint, personaKeys, onSave }: Props) {
  const id = useId();
  const identities = useBasics((basics) => basics.identities);
  const [unsaved, setUnsaved] = useState<string[]>();
  if (unsaved && JSON.stringify(unsaved) === JSON.stringify(personaKeys)) setUnsaved(undefined);
  const chosen = unsaved ?? personaKeys;
  const choose = (keys: string[]) => {
    setUnsaved(keys);
    onSave(keys).catch((error) => {
      setUnsaved(undefined);
      toastError(error);
    });
  };
  return (
    <fieldset aria-describedby={`${id}-hint`} className="min-w-0">
      <legend className="font-medium">{label}</legend>
      <p id={`${id}-hint`} className="mt-0.5 text-muted text-xs">
        {hint}
      </p>
      <div className="mt-3 flex flex-wrap gap-x-5 gap-y-3">
        {identities.map(({ key, name }, index) => (
          <div key={key} className="flex min-w-0 items-center gap-2">
            <Checkbox
              id={`${id}-${index}`}
              checked={chosen.includes(key)}
              onChange={(isTicked) => choose(isTicked ? [...chosen, key] : chosen.filter((other) => other !== key))}
            />
            <label htmlFor={`${id}-${index}`} className="truncate">
              {name}
            </label>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
