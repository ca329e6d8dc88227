import { useState } from 'react';
import { knownRole, ROLES } from '../../../../core/contract.ts';
import { roleName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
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
        label={t('relationship.role.own')}
        placeholder={t('relationship.role.example')}
        maxLength={LONGEST_ROLE}
        value={words}
        onChange={setWords}
      />
      <Button type="submit" disabled={!words.trim()}>
        {t('relationship.role.set')}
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
    ...(view.settings.role === null
      ? [{ value: BY_TIER, label: t('relationship.role.byTier', { role: roleName(view.role) }) }]
      : []),
    ...ROLES.map((known) => ({ value: known, label: capitalise(roleName(known)) })),
    { value: OWN_WORDS, label: t('relationship.role.ownWords') },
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
        label={t('relationship.parts.role')}
        hint={t('relationship.role.hint')}
        value={choice}
        onChange={choose}
        {...{ options, error }}
      />
      {choice === OWN_WORDS && <OwnWords role={ownRole ?? ''} onSet={setOwn} />}
    </div>
  );
}
