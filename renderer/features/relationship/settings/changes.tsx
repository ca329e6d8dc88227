import { Undo2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useAction, useLoaded } from '../../../client/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { formatDay, formatTime } from '../../../ui/format.ts';
import { EmptyState, ErrorNotice } from '../../../ui/notice.tsx';
import { Section } from '../../../ui/page.tsx';
import { takeBack } from '../relationship-store.ts';

const PAGE_SIZE = 8;

export function Changes() {
  const query = usePair();
  const { data, error, reload } = useLoaded(
    ['corrections', query],
    () => unwrap(api.relationship.corrections.$get({ query })),
    ['relationship'],
  );
  const [limit, setLimit] = useState(PAGE_SIZE);
  const list = useRef<HTMLUListElement>(null);
  const undoing = useAction((id: number) => {
    // The pressed button is about to go, and keyboard focus should stay close by.
    list.current?.focus();
    return takeBack(query, id);
  });
  const corrections = data?.corrections ?? [];
  return (
    <Section title="Your changes" description="Take one back, and it is as if you had never made it.">
      <ErrorNotice error={undoing.error ?? error} onRetry={error && reload} />
      <ul aria-label="Changes" ref={list} tabIndex={-1} className="outline-hidden">
        {corrections.slice(0, limit).map(({ id, at, description }) => (
          <li key={id} className="flex items-center gap-2 border-t py-2.5">
            <div className="min-w-0 flex-1">
              <p className="wrap-anywhere">{description}</p>
              <time dateTime={at} className="text-muted text-xs">
                {formatDay(at)}, {formatTime(at)}
              </time>
            </div>
            <Button
              size="small"
              aria-label={`Take back: ${description}`}
              disabled={undoing.pending}
              onClick={() => undoing.run(id)}
            >
              Take back
            </Button>
          </li>
        ))}
      </ul>
      {data && corrections.length === 0 && (
        <EmptyState icon={Undo2} title="None yet">
          Whatever you set here, or accept when they suggest it, is listed.
        </EmptyState>
      )}
      {corrections.length > limit && (
        <Button size="small" className="self-center" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Earlier changes
        </Button>
      )}
    </Section>
  );
}
