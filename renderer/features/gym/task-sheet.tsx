import { Check, X } from 'lucide-react';
import type { ComparisonEntry } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Fold } from '../../ui/fold.tsx';
import { capitalise, formatDuration } from '../../ui/format.ts';
import { ALL_DOMAINS } from './gym-store.ts';
import { DOMAIN_WORDS, formatReward, REWARD_WORDS } from './words.ts';

type Task = ComparisonEntry['tasks'][number];

const PARTS = Object.keys(REWARD_WORDS) as (keyof typeof REWARD_WORDS)[];

function Quoted({ title, children }: { title: string; children: string }) {
  return (
    <div>
      <p className="eyebrow pb-1">{title}</p>
      <p className="wrap-anywhere whitespace-pre-wrap font-mono text-xs">{children}</p>
    </div>
  );
}

function TaskDetails({
  task: { prompt, reflectionHint, given, expected, correct, reason, reward, seconds },
}: {
  task: Task;
}) {
  return (
    <div className="mb-2 flex flex-col gap-3 rounded-2xl bg-wash p-4">
      <Quoted title={t('gym.task.prompt')}>{prompt}</Quoted>
      {reflectionHint && <Quoted title={t('gym.task.hint')}>{reflectionHint}</Quoted>}
      <Quoted title={t('gym.task.answer', { time: formatDuration(seconds * 1_000) })}>
        {given || t('gym.task.nothing')}
      </Quoted>
      {expected && !correct && <Quoted title={t('gym.task.expected')}>{JSON.stringify(expected)}</Quoted>}
      <p className="wrap-anywhere">{reason}</p>
      <dl className="text-xs tabular-nums">
        {PARTS.map((part) => (
          <div
            key={part}
            className={`flex justify-between py-0.5 ${reward[part] === 0 ? 'text-muted' : 'font-medium'}`}
          >
            <dt>{REWARD_WORDS[part]}</dt>
            <dd>{formatReward(reward[part])}</dd>
          </div>
        ))}
        <div className="mt-1 flex justify-between border-t pt-1.5 font-medium text-sm">
          <dt>{t('gym.results.reward')}</dt>
          <dd>{formatReward(reward.total)}</dd>
        </div>
      </dl>
    </div>
  );
}

function DomainTasks({ label, tasks }: { label: string; tasks: Task[] }) {
  const numbered = tasks.map((task, index) => ({ task, number: index + 1 }));
  return (
    <section aria-label={label} className="flex flex-col gap-1">
      <h3 className="flex items-baseline justify-between font-medium font-serif text-lg">
        {label}
        <span className="font-normal font-sans text-muted text-xs">
          {t('gym.task.score', { right: tasks.filter(({ correct }) => correct).length, total: tasks.length })}
        </span>
      </h3>
      {numbered.map(({ task, number }) => (
        <Fold
          key={number}
          lead={task.correct ? <Check size={15} className="text-good" /> : <X size={15} className="text-danger" />}
          label={`${number}. ${capitalise(task.category)}: ${t(task.correct ? 'gym.task.right' : 'gym.task.wrong')}, ${formatReward(task.reward.total)}`}
        >
          <TaskDetails task={task} />
        </Fold>
      ))}
    </section>
  );
}

export function TaskSheet({ name, tasks, onClose }: { name: string; tasks: Task[]; onClose: () => void }) {
  return (
    <Dialog place="sheet" title={name} description={t('gym.task.about')} onClose={onClose}>
      {ALL_DOMAINS.map((domain) => {
        const own = tasks.filter((task) => task.domain === domain);
        return own.length > 0 && <DomainTasks key={domain} label={DOMAIN_WORDS[domain].label} tasks={own} />;
      })}
    </Dialog>
  );
}
