import { PenLine } from 'lucide-react';
import type { FactVersion } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { formatDate, formatTime } from '../../../ui/format.ts';
import { Quote } from '../quote.tsx';
import { TimelineItem } from '../timeline.tsx';
import { formatPeriod, useNamed } from '../wording.ts';

function describePeriod({ from, until, ended }: FactVersion): string {
  if (!until) return t(ended ? 'memory.span.ended' : 'memory.history.now', { date: formatDate(from) });
  return t('memory.history.earlier', { period: formatPeriod([from, until]) });
}

export function FactHistory({ versions }: { versions: FactVersion[] }) {
  const named = useNamed();
  return (
    <section className="mt-2 flex flex-col gap-3">
      <h3 className="font-medium font-serif text-lg">{t('memory.history.title')}</h3>
      <ol aria-label={t('memory.history.versions')}>
        {versions.map((version) => (
          <TimelineItem key={`${version.from} ${version.until} ${version.text}`} hollow={version.until !== null}>
            <div>
              <p className="eyebrow leading-6">{describePeriod(version)}</p>
              <p dir="auto" className="wrap-anywhere whitespace-pre-line text-base">
                {named(version.text)}
              </p>
            </div>
            {version.sources.map((source) => (
              <Quote
                key={source.messageId}
                source={source}
                className="rounded-2xl bg-wash px-4 py-3 hover:bg-accent-soft"
              >
                {t('memory.history.said', { date: formatDate(source.at), time: formatTime(source.at) })}
              </Quote>
            ))}
            {version.sources.length === 0 && (
              <p className="flex items-center gap-1.5 text-muted text-xs">
                <PenLine size={13} /> {t('memory.history.written')}
              </p>
            )}
          </TimelineItem>
        ))}
      </ol>
    </section>
  );
}
