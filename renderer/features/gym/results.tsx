import { Check, ListChecks, Square } from 'lucide-react';
import { useState } from 'react';
import type { Comparison, ComparisonEntry } from '../../../core/contract.ts';
import { useBasics } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { inAppWords } from '../../client/error-words.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { formatDuration, formatPercent } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Badge, Card, Section } from '../../ui/page.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { type Candidates, placeOf } from './candidates.ts';
import { TaskSheet } from './task-sheet.tsx';
import { difficultyName, formatReward } from './words.ts';

interface Props {
  comparison: Comparison;
  candidates: Candidates;
}

function Progress({ comparison: { entries, stepsPerModel } }: Pick<Props, 'comparison'>) {
  const stop = useAction(() => unwrap(api.gym.comparison.stop.$post()));
  const done = entries.reduce((sum, { steps, error }) => sum + (error ? stepsPerModel : steps), 0);
  const total = entries.length * stepsPerModel;
  return (
    <>
      <div className="flex items-center gap-4">
        <div className="flex flex-1 flex-col gap-1.5">
          <Meter role="progressbar" label={t('gym.results.answered')} value={done / total} />
          <p className="text-muted text-xs">{t('gym.results.progress', { done, total })}</p>
        </div>
        <Button autoFocus icon={Square} busy={stop.pending} onClick={() => stop.run()}>
          {t('common.stop')}
        </Button>
      </div>
      <ErrorNotice error={stop.error} />
    </>
  );
}

/** Three bars that line up from one model to the next. A longer bar is always better. */
function Bars({ entry, comparison }: { entry: ComparisonEntry; comparison: Comparison }) {
  const scored = comparison.entries.filter(({ steps, error }) => steps > 0 && !error);
  const fastest = Math.min(...scored.map(({ secondsPerTask }) => secondsPerTask));
  const richest = Math.max(1, ...scored.map(({ meanReward }) => meanReward));
  const bars = [
    [t('gym.results.accuracy'), entry.accuracy, formatPercent(entry.accuracy)],
    [t('gym.results.reward'), entry.meanReward / richest, formatReward(entry.meanReward)],
    [
      t('gym.results.speed'),
      fastest / entry.secondsPerTask,
      t('gym.results.perTask', { time: formatDuration(entry.secondsPerTask * 1_000) }),
    ],
  ] as const;
  return (
    <div className="grid grid-cols-3 gap-5">
      {bars.map(([label, value, figure]) => (
        <div key={label} className="flex flex-col gap-1.5">
          <p className="flex flex-wrap items-baseline justify-between gap-x-2 text-muted text-xs">
            {label} <span className="font-medium text-ink text-sm tabular-nums">{figure}</span>
          </p>
          <div className="relative">
            <Meter label={label} value={value} className="h-2.5" />
            {label === t('gym.results.accuracy') && (
              <div
                className="absolute -inset-y-0.5 w-0.5 rounded-full bg-ink/60"
                style={{ left: `${comparison.chance * 100}%` }}
              />
            )}
          </div>
        </div>
      ))}
    </div>
  );
}

function UseFor({
  system,
  entry,
  candidates,
}: {
  system: 'S1' | 'S2';
  entry: ComparisonEntry;
  candidates: Candidates;
}) {
  const label = t(system === 'S1' ? 'common.system1' : 'common.system2');
  const isInUse = candidates.isUsedFor(system, entry.settings);
  const choose = async () => {
    const { settings } = await unwrap(api.models.settings.$get());
    // System 2 keeps the model that it has, also where it only followed System 1.
    const chosen = system === 'S1' ? { s1: entry.settings, s2: settings.s2 ?? settings.s1 } : { s2: entry.settings };
    const save = (json: typeof settings) => unwrap(api.models.settings.$put({ json }));
    await save({ ...settings, ...chosen });
    const undo = { label: t('common.undo'), run: () => void save(settings).catch(toastError) };
    toast(t('gym.results.nowUses', { system: label, model: candidates.nameOf(entry.settings) }), undo);
  };
  return (
    <Button
      size="small"
      icon={isInUse ? Check : undefined}
      disabled={isInUse}
      onClick={() => choose().catch(toastError)}
    >
      {isInUse ? t('gym.results.inUse', { system: label }) : t('gym.results.use', { system: label })}
    </Button>
  );
}

function Entry({ entry, comparison, candidates }: Props & { entry: ComparisonEntry }) {
  const [isOpen, setOpen] = useState(false);
  const { settings, steps, error } = entry;
  const name = candidates.nameOf(settings);
  const isRunning = comparison.status === 'running';
  return (
    <li aria-label={name} className="flex flex-col gap-3 py-5 first:pt-0 last:pb-0">
      <div className="flex items-baseline gap-2">
        <h3 className="wrap-anywhere font-medium text-base">{name}</h3>
        <p className="wrap-anywhere mr-auto text-muted text-xs">{placeOf(settings)}</p>
        {steps < comparison.stepsPerModel && (
          <Badge>{t('gym.results.partial', { done: steps, total: comparison.stepsPerModel })}</Badge>
        )}
      </div>
      <ErrorNotice error={error ? { message: inAppWords(error) } : undefined} />
      {steps > 0 && !error && <Bars entry={entry} comparison={comparison} />}
      {steps > 0 && (
        <div className="flex flex-wrap gap-2">
          <Button
            size="small"
            variant="ghost"
            icon={ListChecks}
            className="mr-auto -ml-3"
            onClick={() => setOpen(true)}
          >
            {t('gym.results.answers')}
          </Button>
          {!isRunning &&
            !error &&
            (['S1', 'S2'] as const).map((system) => <UseFor key={system} {...{ system, entry, candidates }} />)}
        </div>
      )}
      {isOpen && <TaskSheet name={name} tasks={entry.tasks} onClose={() => setOpen(false)} />}
    </li>
  );
}

export function Results({ comparison, candidates }: Props) {
  const { status, difficulty, personaKey, chance, seed, entries } = comparison;
  const companion = useBasics(({ identities }) => identities.find(({ key }) => key === personaKey)?.name);
  const about = companion
    ? t('gym.results.tasksAs', { difficulty: difficultyName(difficulty), companion })
    : t('gym.results.tasks', { difficulty: difficultyName(difficulty) });
  const rows = entries.map((entry, place) => ({ entry, key: `${seed} ${place}` }));
  return (
    <Section
      title={
        { running: t('gym.results.running'), done: t('gym.results.done'), stopped: t('gym.results.stopped') }[status]
      }
      description={about}
    >
      {status === 'running' && <Progress comparison={comparison} />}
      <Card>
        <ul aria-label={t('gym.results.label')} className="divide-y">
          {rows.map(({ entry, key }) => (
            <Entry key={key} {...{ entry, comparison, candidates }} />
          ))}
        </ul>
      </Card>
      <p className="text-muted text-xs">{t('gym.results.note', { chance: formatPercent(chance) })}</p>
    </Section>
  );
}
