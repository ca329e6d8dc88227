import { useState } from 'react';
import { knownRole, ROLES } from '../../../../core/contract.ts';
import { Button } from '../../../ui/button.tsx';
import { SelectField, TextField } from '../../../ui/field.tsx';
import { capitalise } from '../../../ui/format.ts';
import { type SettingProps, useSetting } from './use-setting.ts';

const [OWN_WORDS, BY_TIER] = ['own', 'tier'];
const LONGEST_ROLE = 60;

function OwnWords({ role, onSet }: { role: string; onSet: (role: string) => void }) {
  const [words, setWords] = useState(role);
  return (
    <form
      className="grid grid-cols-[1fr_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onSet(words.trim());
      }}
    >
      <TextField
        label="They are my…"
        placeholder="sparring partner"
        maxLength={LONGEST_ROLE}
        value={words}
        onChange={setWords}
      />
      <Button type="submit" disabled={!words.trim()}>
        Set the role
      </Button>
    </form>
  );
}

export function RoleSetting(props: SettingProps) {
  const { view } = props;
  const {
    value: role,
    error,
    onChange,
    onRelease,
  } = useSetting(props, view.settings.role, (chosen) => ({ kind: 'role', role: chosen ?? view.role }));
  const [isWriting, setWriting] = useState(false);
  const ownRole = role !== null && !knownRole(role) ? role : undefined;
  const choice = isWriting || ownRole ? OWN_WORDS : (role?.toLowerCase() ?? BY_TIER);
  const options = [
    ...(view.settings.role === null ? [{ value: BY_TIER, label: `Follows the tier (${view.role} for now)` }] : []),
    ...ROLES.map((known) => ({ value: known, label: capitalise(known) })),
    { value: OWN_WORDS, label: 'In your own words…' },
  ];
  const choose = (chosen: string) => {
    setWriting(chosen === OWN_WORDS);
    // Going back to what is stored cancels a role that the arrow keys only passed through.
    onChange(knownRole(chosen) ?? view.settings.role);
  };
  const setOwn = (words: string) => {
    setWriting(false);
    onChange(words);
    onRelease();
  };
  return (
    <div className="flex flex-col gap-3">
      <SelectField
        label="Role"
        hint="What they are to you. A coach, for one, may challenge you."
        value={choice}
        onChange={choose}
        {...{ options, error }}
      />
      {choice === OWN_WORDS && <OwnWords role={ownRole ?? ''} onSet={setOwn} />}
    </div>
  );
}
