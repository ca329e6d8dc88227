import { BookOpen, Eraser, Route, Timer } from 'lucide-react';
import type { Stage, Trace } from '../../../core/contract.ts';
import { fromCore } from '../../language/core-sentences.ts';
import { t } from '../../language/words.ts';
import { Fold } from '../../ui/fold.tsx';
import { formatCount, formatDecimal, formatDuration, formatPercent } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { Step } from './step.tsx';

export function MemoriesUsed({ trace: { memories } }: { trace: Trace }) {
  return (
    <Step icon={BookOpen} title={t('explain.memories.title')}>
      {memories.length === 0 && <p>{t('explain.memories.none')}</p>}
      {memories.map(({ kind, id, score, text }) => (
        <div key={`${kind} ${id}`} className="border-glow/60 border-l-2 pl-3">
          <p className="text-muted text-xs">
            {t('explain.memories.relevance', { kind: t(`explain.memories.kind.${kind}`), score: formatDecimal(score) })}
          </p>
          {text === null ? (
            <p className="text-muted italic">{t('explain.memories.deleted')}</p>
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
    classifier: t('explain.route.classifier', { share: formatPercent(complexity) }),
    model: t('explain.route.model'),
    setting: t('explain.route.setting'),
    fallback: t('explain.route.fallback'),
  }[routedBy];
  return (
    <Step icon={Route} title={t('explain.route.title')}>
      <p>
        <strong className="font-semibold">{route === 'COMPLEX' ? t('explain.route.s2') : t('explain.route.s1')}</strong>
        {t('explain.route.reason', { reason })}
      </p>
      <p>{loop ? t('explain.route.loop', { reason: fromCore(loopReason ?? '') }) : t('explain.route.noLoop')}</p>
      <p className="text-muted text-xs">
        {t('explain.route.temperature', { model, temperature: formatCount(temperature) })}
      </p>
    </Step>
  );
}

export function Rewritten({ trace: { rewritten } }: { trace: Trace }) {
  if (!rewritten) return null;
  return (
    <Step icon={Eraser} title={t('explain.rewritten.title')}>
      <p>{t('explain.rewritten.sentence', { fault: t(`explain.rewritten.${rewritten}`) })}</p>
    </Step>
  );
}

const STAGE_NAMES: Record<Stage, string> = {
  perceive: t('explain.stage.perceive'),
  feel: t('explain.stage.feel'),
  relate: t('explain.stage.relate'),
  recall: t('explain.stage.recall'),
  loop: t('explain.stage.loop'),
  route: t('explain.stage.route'),
  compose: t('explain.stage.compose'),
  generate: t('explain.stage.generate'),
  tools: t('explain.stage.tools'),
  parse: t('explain.stage.parse'),
  commit: t('explain.stage.commit'),
};

export function TimeAndTokens({ trace: { timingsMs, firstTokenMs, tokens, cutShort } }: { trace: Trace }) {
  const timings = Object.entries(timingsMs) as [Stage, number][];
  const totalMs = timings.reduce((sum, [, ms]) => sum + ms, 0);
  const { promptTokens, estimatedPromptTokens, contextTokens, cachedTokens, outputTokens } = tokens;
  const total = formatDuration(totalMs);
  const used =
    promptTokens === undefined ? t('explain.time.about', { tokens: estimatedPromptTokens }) : formatCount(promptTokens);
  const sentences = [
    firstTokenMs === null
      ? t('explain.time.total', { total })
      : t('explain.time.totalAndFirst', { total, first: formatDuration(firstTokenMs) }),
    cachedTokens
      ? t('explain.time.promptCached', { used, room: contextTokens, cached: cachedTokens })
      : t('explain.time.prompt', { used, room: contextTokens }),
    outputTokens !== undefined && t('explain.time.reply', { tokens: outputTokens }),
    cutShort && t('explain.time.cutShort'),
  ];
  return (
    <Step icon={Timer} title={t('explain.time.title')}>
      <p>{sentences.filter(Boolean).join(' ')}</p>
      <Fold label={t('explain.time.byStage')}>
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
