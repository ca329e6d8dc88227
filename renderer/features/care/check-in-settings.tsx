import { BellRing } from 'lucide-react';
import type { CheckInSettings, CheckInStatus } from '../../../core/contract.ts';
import { DAY_MS, describeSpan } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/field.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { openCheckIn } from './arrivals.ts';
import { DismissCheckIn } from './check-in-note.tsx';

const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
const CAPS = ['1', '2', '3', '4', '5'].map((value) => ({ value, label: `${value} a day` }));

/** A time that was set through the API need not be on the hour. */
const timesWith = (current: string) =>
  [...new Set([...HOURS, current])].sort().map((value) => ({
    value,
    label: new Date(`2000-01-01T${value}`).toLocaleTimeString(undefined, { timeStyle: 'short' }),
  }));

function Standing({ status: { heldBy, spacingMs, unanswered } }: { status: CheckInStatus }) {
  const now = {
    unanswered: 'One is waiting. No other comes until you answer or dismiss it.',
    'quiet-hours': 'These are your quiet hours, so none will come now.',
    cap: 'That is all for now: the daily limit is reached.',
    spacing: 'One came lately, so the next will wait.',
  };
  const actions = unanswered && (
    <>
      <Button size="small" onClick={openCheckIn}>
        Show it
      </Button>
      <DismissCheckIn messageId={unanswered.messageId} />
    </>
  );
  return (
    <Notice icon={BellRing} actions={actions}>
      {heldBy && heldBy !== 'off' ? now[heldBy] : 'The next one comes when there is a reason for it.'}
      {spacingMs >= DAY_MS && ` Since you dismissed some, they are at least ${describeSpan(spacingMs)} apart.`}
    </Notice>
  );
}

export function CheckInSection() {
  const query = { userId: usePair().userId };
  const load = () => unwrap(api['check-ins'].$get({ query }));
  const { data: status, error, reload } = useLoaded(['check-ins', query], load, ['settings', 'conversations']);
  const save = (changes: Partial<CheckInSettings>) =>
    unwrap(api['check-ins'].$patch({ json: { ...query, ...changes } })).catch(toastError);
  const settings = status?.settings;
  return (
    <Section title="Check-ins" description="A companion may write first, briefly, and always says why.">
      <ErrorNotice error={error} onRetry={reload} />
      {settings && (
        <Card className="flex flex-col gap-5">
          <SwitchField
            label="Let companions check in"
            hint="Such as asking how an interview went. The desktop app then stays in the tray when you close its window."
            checked={settings.enabled}
            onChange={(enabled) => save({ enabled })}
          />
          {settings.enabled && (
            <>
              <div className="grid @lg:grid-cols-3 gap-4 border-t pt-5">
                <SelectField
                  label="Quiet from"
                  hint="None comes after this."
                  value={settings.quietFrom}
                  options={timesWith(settings.quietFrom)}
                  onChange={(quietFrom) => save({ quietFrom })}
                />
                <SelectField
                  label="Quiet until"
                  hint="In your local time."
                  value={settings.quietUntil}
                  options={timesWith(settings.quietUntil)}
                  onChange={(quietUntil) => save({ quietUntil })}
                />
                <SelectField
                  label="At most"
                  hint="All companions together."
                  value={String(settings.dailyCap)}
                  options={CAPS}
                  onChange={(cap) => save({ dailyCap: Number(cap) })}
                />
              </div>
              <Standing status={status} />
            </>
          )}
        </Card>
      )}
    </Section>
  );
}
