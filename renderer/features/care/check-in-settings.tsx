import { BellRing } from 'lucide-react';
import type { CheckInSettings, CheckInStatus } from '../../../core/contract.ts';
import { DAY_MS } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { locale, t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/field.tsx';
import { formatDays } from '../../ui/format.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Card, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { openCheckIn } from './arrivals.ts';
import { DismissCheckIn } from './check-in-note.tsx';

const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);
const CAPS = ['1', '2', '3', '4', '5'].map((value) => ({ value, label: t('care.perDay', { count: Number(value) }) }));

/** A time that was set through the API need not be on the hour. */
const timesWith = (current: string) =>
  [...new Set([...HOURS, current])].sort().map((value) => ({
    value,
    label: new Date(`2000-01-01T${value}`).toLocaleTimeString(locale(), { timeStyle: 'short' }),
  }));

function Standing({ status: { heldBy, spacingMs, unanswered } }: { status: CheckInStatus }) {
  const now = {
    unanswered: t('care.held.unanswered'),
    'quiet-hours': t('care.held.quiet'),
    cap: t('care.held.cap'),
    spacing: t('care.held.spacing'),
  };
  const actions = unanswered && (
    <>
      <Button size="small" onClick={openCheckIn}>
        {t('care.show')}
      </Button>
      <DismissCheckIn messageId={unanswered.messageId} />
    </>
  );
  return (
    <Notice icon={BellRing} actions={actions}>
      {heldBy && heldBy !== 'off' ? now[heldBy] : t('care.next')}
      {spacingMs >= DAY_MS && ` ${t('care.spaced', { span: formatDays(spacingMs) })}`}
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
    <Section title={t('care.checkIns')} description={t('care.checkInsAbout')}>
      <ErrorNotice error={error} onRetry={reload} />
      {settings && (
        <Card className="flex flex-col gap-5">
          <SwitchField
            label={t('care.allow')}
            hint={t('care.allowHint')}
            checked={settings.enabled}
            onChange={(enabled) => save({ enabled })}
          />
          {settings.enabled && (
            <>
              <div className="grid @lg:grid-cols-3 gap-4 border-t pt-5">
                <SelectField
                  label={t('care.quietFrom')}
                  hint={t('care.quietFromHint')}
                  value={settings.quietFrom}
                  options={timesWith(settings.quietFrom)}
                  onChange={(quietFrom) => save({ quietFrom })}
                />
                <SelectField
                  label={t('care.quietUntil')}
                  hint={t('care.quietUntilHint')}
                  value={settings.quietUntil}
                  options={timesWith(settings.quietUntil)}
                  onChange={(quietUntil) => save({ quietUntil })}
                />
                <SelectField
                  label={t('care.atMost')}
                  hint={t('care.atMostHint')}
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
