import { Feather } from 'lucide-react';
import { useState } from 'react';
import type { Thread, ThreadMoment } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { formatDate } from '../../../ui/format.ts';
import { lookOf } from '../category-look.ts';
import { showFact } from '../place.ts';
import { Quote } from '../quote.tsx';
import { TimelineItem } from '../timeline.tsx';
import { formatPeriod, useNamed } from '../wording.ts';
import { Feeling, hueOf } from './feeling.tsx';
import { StatusMenu } from './thread-status.tsx';

/** A long thread starts folded to its first event and this many of its last. */
const LAST_EVENTS = 3;

const describeImpact = (impact: number) =>
  t(`memory.threads.impact.${impact > 0.7 ? 'high' : impact > 0.4 ? 'medium' : 'low'}`);

function Event({ event }: { event: ThreadMoment }) {
  const { emotion, impact, at, facts } = event;
  const named = useNamed();
  return (
    <TimelineItem hue={hueOf(emotion)} weight={impact}>
      <Quote source={event} className="rounded-lg">
        <Feeling emotion={emotion} /> {formatDate(at)} · {describeImpact(impact)}
      </Quote>
      {facts.map(({ id, text }) => (
        <button
          key={id}
          type="button"
          onClick={() => showFact(id)}
          className="-my-1 flex min-h-6 w-fit max-w-full items-center gap-1.5 rounded-md text-muted text-xs hover:text-ink"
        >
          <Feather size={13} className="shrink-0" />
          <span className="truncate">{named(text)}</span>
        </button>
      ))}
    </TimelineItem>
  );
}

export function ThreadCard({ thread }: { thread: Thread }) {
  const { title, theme, summary, events } = thread;
  const [isWhole, setWhole] = useState(false);
  const named = useNamed();
  const between = events.slice(1, -LAST_EVENTS);
  const draw = (some: ThreadMoment[]) => some.map((event) => <Event key={event.messageId} event={event} />);
  return (
    <article
      aria-label={title}
      className="grid @3xl:grid-cols-[2fr_3fr] gap-x-8 gap-y-5 rounded-2xl border bg-raised p-6 *:min-w-0"
    >
      <header className="flex flex-col items-start gap-2">
        <p className="eyebrow">
          {lookOf(theme).label} · {formatPeriod(events.map(({ at }) => at))}
        </p>
        <h2 dir="auto" className="wrap-anywhere -mt-1 font-medium font-serif text-xl">
          {title}
        </h2>
        {/* The summary of a single event says no more than the event. */}
        {events.length > 1 && (
          <p dir="auto" className="wrap-anywhere text-muted leading-relaxed">
            {named(summary)}
          </p>
        )}
        <div className="mt-1">
          <StatusMenu thread={thread} />
        </div>
      </header>
      <ol aria-label={t('memory.threads.events')}>
        {draw(events.slice(0, 1))}
        {between.length > 0 && (
          <TimelineItem hollow weight={0.2}>
            <button
              type="button"
              aria-expanded={isWhole}
              onClick={() => setWhole(!isWhole)}
              className="h-6 w-fit rounded-md font-medium text-accent text-xs hover:underline"
            >
              {t(isWhole ? 'memory.threads.hide' : 'memory.threads.show', { count: between.length })}
            </button>
          </TimelineItem>
        )}
        {draw(events.slice(isWhole ? 1 : 1 + between.length))}
      </ol>
    </article>
  );
}
