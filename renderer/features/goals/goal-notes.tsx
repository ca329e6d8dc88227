import { AlarmClock, BellOff, Check, Target, X } from 'lucide-react';
import { useState } from 'react';
import type { GoalChoice, GoalNote } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { quote } from '../../ui/format.ts';
import { NOTE_BUTTON, Note } from '../chat/note.tsx';
import { describeSchedule } from './schedule.ts';
import { ScheduleDialog } from './schedule-dialog.tsx';

function Change({ goal }: { goal: GoalNote }) {
  const query = usePair();
  const [isEditing, setEditing] = useState(false);
  const { id, kind, title, change, isOpen, lacksTime } = goal;
  const setTo = (status: GoalChoice) => () =>
    unwrap(api.goals[':id'].$patch({ param: { id }, json: { ...query, status } }));
  if (change !== 'set') {
    const text = t(`goals.note.${change}`, { title: quote(title) });
    return <Note icon={change === 'finished' ? Check : X} text={text} onUndo={setTo('open')} />;
  }
  if (!isOpen) return null;
  if (kind !== 'reminder' && !lacksTime)
    return <Note icon={Target} text={t('goals.note.aim')} onUndo={setTo('dismissed')} />;
  return (
    <>
      <Note
        icon={AlarmClock}
        text={t('goals.note.reminder', { when: describeSchedule(goal) })}
        onUndo={setTo('dismissed')}
      >
        <button type="button" onClick={() => setEditing(true)} className={NOTE_BUTTON}>
          {t('goals.schedule.change')}
        </button>
      </Note>
      {isEditing && <ScheduleDialog goal={goal} onClose={() => setEditing(false)} />}
    </>
  );
}

function CheckInsOff() {
  const { userId } = usePair();
  const undo = () => unwrap(api['check-ins'].$patch({ json: { userId, enabled: true } }));
  return <Note icon={BellOff} text={t('goals.note.checkInsOff')} onUndo={undo} />;
}

/** Stands under a message that set, finished or cancelled a reminder or a goal, or stopped check-ins. */
export function GoalNotes({ message }: { message: { goals: GoalNote[]; stoppedCheckIns: boolean } }) {
  return (
    <>
      {message.goals.map((goal) => (
        <Change key={goal.id} goal={goal} />
      ))}
      {message.stoppedCheckIns && <CheckInsOff />}
    </>
  );
}
