import { Scissors, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Identity } from '../../../core/contract.ts';
import type { Written } from '../../client/read-reply.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/face/face.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Markdown } from '../../ui/markdown/markdown.tsx';
import { ToolCalls } from '../tools/tool-calls.tsx';

export type Speaker = Pick<Identity, 'name' | 'avatar'>;

const SYSTEMS = {
  S1: { label: t('common.system1'), meaning: t('chat.system1About') },
  S2: { label: t('common.system2'), meaning: t('chat.system2About') },
};

export function UserBubble({ text, editor, children }: { text: string; editor?: ReactNode; children?: ReactNode }) {
  return (
    <article aria-label={t('common.you')} className="group/message flex flex-col items-end gap-1 pt-2 pb-1">
      {editor || (
        <p
          dir="auto"
          className="wrap-anywhere max-w-[82%] whitespace-pre-wrap rounded-[1.375rem] rounded-br-lg bg-accent-soft px-4 py-2.5 text-base"
        >
          {text}
        </p>
      )}
      {children}
    </article>
  );
}

function ThinkingDots() {
  return (
    <div role="img" aria-label={t('chat.thinking')} className="flex h-6 items-center gap-1.5">
      {[0, 180, 360].map((delayMs) => (
        <span
          key={delayMs}
          className="thinking-dot size-1.5 rounded-full bg-accent"
          style={{ animationDelay: `${delayMs}ms` }}
        />
      ))}
    </div>
  );
}

export function ContinueButton({ onClick }: { onClick: () => void }) {
  return (
    <Button size="small" variant="primary" icon={StepForward} onClick={onClick}>
      {t('common.continue')}
    </Button>
  );
}

interface ReplyProps extends Partial<Written> {
  speaker: Speaker;
  system?: keyof typeof SYSTEMS | null;
  isLive?: boolean;
  cutShort?: boolean;
  /** Offered on a reply that was cut short. */
  onContinue?: () => void;
  editor?: ReactNode;
  children?: ReactNode;
}

export function ReplyBubble(props: ReplyProps) {
  const { speaker, text, thought, tools, system, isLive, cutShort, onContinue, editor, children } = props;
  const byline = (
    <>
      <span className="min-w-0 truncate font-semibold leading-6">{speaker.name}</span>
      {system && (
        <span
          data-tooltip={SYSTEMS[system].meaning}
          className="shrink-0 rounded-full bg-wash px-2 py-px text-2xs text-muted"
        >
          {SYSTEMS[system].label}
        </span>
      )}
    </>
  );
  return (
    <article aria-label={speaker.name} aria-busy={isLive} className="group/message flex gap-3 pt-2 pb-1">
      <Face avatar={speaker.avatar} size={34} alive={isLive} thinking={isLive && !text} />
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        {thought ? (
          <Fold lead={byline} label={t('chat.thought')}>
            <p
              dir="auto"
              className="wrap-anywhere mb-1.5 whitespace-pre-line border-glow/60 border-s-2 ps-3 font-serif text-muted italic leading-relaxed"
            >
              {thought}
            </p>
          </Fold>
        ) : (
          <div className="flex items-center gap-2">{byline}</div>
        )}
        <ToolCalls calls={tools} />
        {editor || (
          <div className="text-base">{isLive && !text ? <ThinkingDots /> : <Markdown text={text ?? ''} />}</div>
        )}
        {cutShort && (
          <p className="flex flex-wrap items-center gap-2 py-1 text-muted">
            <Scissors size={15} /> {t('chat.cutShort')}
            {onContinue && <ContinueButton onClick={onContinue} />}
          </p>
        )}
        {isLive ? <div className="h-7" /> : children}
      </div>
    </article>
  );
}
