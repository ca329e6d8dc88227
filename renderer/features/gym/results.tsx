import { Check, ListChecks, Square } from 'lucide-react';
import { useState } from 'react';
import type { Comparison, ComparisonEntry } from '../../../core/contract.ts';
import { useBasics } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { inAppWords } from '../../client/error-words.ts';
import { useAction } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { capitalise, formatDuration, formatPercent } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Badge, Card, Section } from '../../ui/page.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { type Candidates, placeOf } from './candidates.ts';
import { TaskSheet } from './task-sheet.tsx';
import { formatReward } from './words.ts';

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
          <Meter role="progressbar" label="Tasks answered" value={done / total} />
          <p className="text-muted text-xs">
            {done} of {total} tasks. It goes on if you leave this screen, though replies may be slower.
          </p>
        </div>
        <Button autoFocus icon={Square} busy={stop.pending} onClick={() => stop.run()}>
          Stop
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
    ['Accuracy', entry.accuracy, formatPercent(entry.accuracy)],
    ['Reward', entry.meanReward / richest, formatReward(entry.meanReward)],
    ['Speed', fastest / entry.secondsPerTask, `${formatDuration(entry.secondsPerTask * 1_000)} a task`],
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
            {label === 'Accuracy' && (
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
  const label = `System ${system[1]}`;
  const isInUse = candidates.isUsedFor(system, entry.settings);
  const choose = async () => {
    const { settings } = await unwrap(api.models.settings.$get());
    // System 2 keeps the model that it has, also where it only followed System 1.
    const chosen = system === 'S1' ? { s1: entry.settings, s2: settings.s2 ?? settings.s1 } : { s2: entry.settings };
    const save = (json: typeof settings) => unwrap(api.models.settings.$put({ json }));
    await save({ ...settings, ...chosen });
    const undo = { label: 'Undo', run: () => void save(settings).catch(toastError) };
    toast(`${label} now uses ${candidates.nameOf(entry.settings)}.`, undo);
  };
  return (
    <Button
      size="small"
      icon={isInUse ? Check : undefined}
      disabled={isInUse}
      onClick={() => choose().catch(toastError)}
    >
      {isInUse ? `In use for ${label}` : `Use for ${label}`}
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
        {steps < comparison.stepsPerModel && <Badge>{`${steps} of ${comparison.stepsPerModel} tasks`}</Badge>}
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
            See the answers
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
  const about = `${capitalise(difficulty)} tasks${companion ? `, in character as ${companion}` : ''}.`;
  const rows = entries.map((entry, place) => ({ entry, key: `${seed} ${place}` }));
  return (
    <Section
      title={{ running: 'Comparing', done: 'How they did', stopped: 'Stopped early' }[status]}
      description={about}
    >
      {status === 'running' && <Progress comparison={comparison} />}
      <Card>
        <ul aria-label="Accuracy, reward and speed of each model" className="divide-y">
          {rows.map(({ entry, key }) => (
            <Entry key={key} {...{ entry, comparison, candidates }} />
          ))}
        </ul>
      </Card>
      <p className="text-muted text-xs">
        Longer bars are better. Guessing gets about {formatPercent(chance)} right, which is the mark on each accuracy
        bar. Reward adds part credit and small bonuses. On so few tasks, a small gap may be luck.
      </p>
    </Section>
  );
}
