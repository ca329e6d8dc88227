import { BookOpen, Eraser, Route, Timer } from 'lucide-react';
import type { Stage, Trace } from '../../../core/contract.ts';
import { Fold } from '../../ui/fold.tsx';
import { capitalise, formatCount, formatDuration, formatPercent } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { Step } from './step.tsx';

export function MemoriesUsed({ trace: { memories } }: { trace: Trace }) {
  return (
    <Step icon={BookOpen} title="What came to mind">
      {memories.length === 0 && <p>No memory was relevant enough to use.</p>}
      {memories.map(({ kind, id, score, text }) => (
        <div key={`${kind} ${id}`} className="border-glow/60 border-l-2 pl-3">
          <p className="text-muted text-xs">
            {kind === 'episode' ? 'Key moment' : capitalise(kind)} · relevance {score.toFixed(2)}
          </p>
          {text === null ? (
            <p className="text-muted italic">Since deleted</p>
          ) : (
            <p dir="auto" className="whitespace-pre-line">
              {text}
            </p>
          )}
        </div>
      ))}
    </Step>
  );
}

export function RouteTaken({
  trace: { route, routedBy, complexity, model, temperature, loop, loopReason },
}: {
  trace: Trace;
}) {
  const reason = {
    classifier: `The classifier on this computer put the chance that it needs deliberate thought at ${formatPercent(complexity)}.`,
    model: 'The System 1 model was asked, and chose.',
    setting: 'Your settings send every message there.',
    fallback: 'The choice could not be made, and the quick system is the fallback.',
  }[routedBy];
  return (
    <Step icon={Route} title="Which system answered">
      <p>
        <strong className="font-semibold">
          {route === 'COMPLEX' ? 'System 2, the deliberate one' : 'System 1, the quick one'}
        </strong>
        . {reason}
      </p>
      <p>
        {loop
          ? `The talk was going in circles (${loopReason}), so the model was told to change tactics.`
          : 'The talk was not going in circles.'}
      </p>
      <p className="text-muted text-xs">
        {model}, at temperature {temperature}
      </p>
    </Step>
  );
}

const FAULTS: Record<NonNullable<Trace['rewritten']>, string> = {
  invention: 'named a person, place or event that you never mentioned',
  claimsHuman: 'did not say plainly that your companion is an AI',
  outOfCharacter: 'slipped out of your companion’s own voice',
};

export function Rewritten({ trace: { rewritten } }: { trace: Trace }) {
  if (!rewritten) return null;
  return (
    <Step icon={Eraser} title="A first try was set aside">
      <p>The first attempt {FAULTS[rewritten]}, so it was not allowed to stand. This reply took its place.</p>
    </Step>
  );
}

const STAGE_NAMES: Record<Stage, string> = {
  perceive: 'Reading',
  feel: 'Feeling',
  relate: 'Relating',
  recall: 'Recalling',
  loop: 'Loop check',
  route: 'Routing',
  compose: 'Composing',
  generate: 'Writing',
  tools: 'Using tools',
  parse: 'Parsing',
  commit: 'Storing',
};

export function TimeAndTokens({ trace: { timingsMs, firstTokenMs, tokens, cutShort } }: { trace: Trace }) {
  const timings = Object.entries(timingsMs) as [Stage, number][];
  const totalMs = timings.reduce((sum, [, ms]) => sum + ms, 0);
  const { promptTokens, estimatedPromptTokens, contextTokens, cachedTokens, outputTokens } = tokens;
  return (
    <Step icon={Timer} title="Time and tokens">
      <p>
        It took {formatDuration(totalMs)}
        {firstTokenMs !== null && `, with the first word after ${formatDuration(firstTokenMs)}`}. The prompt took{' '}
        {promptTokens === undefined && 'about '}
        {formatCount(promptTokens ?? estimatedPromptTokens)} of the model’s {formatCount(contextTokens)} tokens
        {cachedTokens ? `, ${formatCount(cachedTokens)} of them from its cache` : ''}.
        {outputTokens !== undefined && ` The reply took ${formatCount(outputTokens)}.`}
        {cutShort && ' It ran into the output limit.'}
      </p>
      <Fold label="Time by stage">
        {timings.map(([stage, ms]) => (
          <div key={stage} className="grid grid-cols-[6rem_1fr_3.5rem] items-center gap-2 py-0.5 text-xs">
            {STAGE_NAMES[stage]}
            <Meter label={STAGE_NAMES[stage]} value={ms / Math.max(1, totalMs)} />
            <span className="text-right text-muted tabular-nums">{formatDuration(ms)}</span>
          </div>
        ))}
      </Fold>
    </Step>
  );
}
