import { useState } from 'react';
import type { Recurrence } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { SelectField, TextField } from '../../ui/field.tsx';
import { quote } from '../../ui/format.ts';
import { describeRepeats, type Scheduled } from './schedule.ts';

const USUAL: (Recurrence | null)[] = [
  null,
  { unit: 'day', every: 1 },
  { unit: 'day', every: 1, weekdays: [1, 2, 3, 4, 5] },
  { unit: 'week', every: 1 },
  { unit: 'month', every: 1 },
  { unit: 'year', every: 1 },
];

/** As a `datetime-local` field wants it. */
const onTheClock = (at: string) => new Date(at).toLocaleString('sv-SE').replace(' ', 'T').slice(0, 16);

export function ScheduleDialog({ goal, onClose }: { goal: Scheduled; onClose: () => void }) {
  const query = usePair();
  const [time, setTime] = useState(goal.dueAt ? onTheClock(goal.dueAt) : '');
  const [chosen, setChosen] = useState(describeRepeats(goal.repeats));
  const rules = new Map([...USUAL, goal.repeats].map((rule) => [describeRepeats(rule), rule]));
  const save = () => {
    const json = { ...query, dueAt: new Date(time).toISOString(), repeats: rules.get(chosen) };
    return unwrap(api.goals[':id'].schedule.$put({ param: { id: goal.id }, json }));
  };
  return (
    <ConfirmDialog
      title={t('goals.schedule.title')}
      description={quote(goal.title)}
      confirmLabel={t('common.save')}
      disabled={time === ''}
      onConfirm={save}
      onClose={onClose}
    >
      <TextField type="datetime-local" label={t('goals.schedule.when')} value={time} onChange={setTime} />
      <SelectField
        label={t('goals.schedule.repeat')}
        options={[...rules.keys()].map((label) => ({ label, value: label }))}
        value={chosen}
        onChange={setChosen}
      />
    </ConfirmDialog>
  );
}
