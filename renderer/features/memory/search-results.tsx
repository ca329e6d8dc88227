import { BookOpen, MessageCircle, SearchX, Sparkles } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useCompanion, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { withHue } from '../../ui/classes.ts';
import { Fold } from '../../ui/fold.tsx';
import { formatDate } from '../../ui/format.ts';
import { LongList } from '../../ui/long-list.tsx';
import { EmptyState } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/toggles.tsx';
import { jumpToMessage } from '../sessions/sessions-store.ts';
import { lookOf } from './category-look.ts';
import { Excerpt } from './excerpt.tsx';
import { type Found, isFact } from './memory-api.ts';
import { Paged } from './paged.tsx';
import { showFact } from './place.ts';
import { usePages } from './use-pages.ts';
import { useNamed } from './wording.ts';

const KINDS = [
  { value: 'all', label: t('memory.search.everything') },
  { value: 'fact', label: t('common.facts') },
  { value: 'episode', label: t('common.keyMoments') },
  { value: 'message', label: t('memory.search.messages') },
] as const;

const TYPING_PAUSE_MS = 250;
/** Recall ranks everything, however unrelated. What falls under either bar is folded away. */
const CLOSE = { score: 0.22, shareOfBest: 0.65 };
const LOOSE_RESULTS = 10;

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

function describe(found: Found, companion: string) {
  if (isFact(found)) return { ...lookOf(found.category), open: () => showFact(found.id) };
  const { kind, id, sessionId, role, speaker } = found;
  if (!sessionId) return { icon: BookOpen, label: t('memory.search.backstory', { name: companion }) };
  const open = () => jumpToMessage(sessionId, id);
  if (kind === 'episode') return { icon: Sparkles, label: t('memory.search.episode'), open };
  return {
    icon: MessageCircle,
    label: role === 'user' ? t('memory.search.youSaid') : t('memory.search.said', { name: speaker ?? companion }),
    open,
  };
}

function Result({ found, query }: { found: Found; query: string }) {
  const named = useNamed();
  const look = describe(found, useCompanion().name);
  const Row = look.open ? 'button' : 'div';
  return (
    <Row
      onClick={look.open}
      className="flex w-full gap-3.5 rounded-2xl p-3 text-left -outline-offset-2 transition-colors enabled:hover:bg-wash"
    >
      <span
        style={'hue' in look ? withHue(look.hue) : undefined}
        className={`mt-0.5 grid size-9 shrink-0 place-items-center rounded-full ${isFact(found) ? 'bg-accent-soft text-accent' : 'bg-wash text-muted'}`}
      >
        <look.icon size={16} />
      </span>
      <span className="min-w-0">
        <span className={`wrap-anywhere line-clamp-3 text-base ${isFact(found) ? 'font-serif' : ''}`}>
          <Excerpt text={isFact(found) ? named(found.text) : found.text} query={query} />
        </span>
        <span className="block text-muted text-xs">
          {look.label}
          {found.at && ` · ${formatDate(found.at)}`}
        </span>
      </span>
    </Row>
  );
}

export function SearchResults({ query: typed }: { query: string }) {
  const [kind, setKind] = useState<(typeof KINDS)[number]['value']>('all');
  const query = { ...usePair(), query: useSettled(typed), ...(kind !== 'all' && { kind }) };
  const pages = usePages(['memory-search', query], async (page) => {
    const { memories, nextOffset } = await unwrap(api.memories.$get({ query: { ...query, ...page } }));
    return [memories, nextOffset];
  });
  const bar = Math.max(CLOSE.score, CLOSE.shareOfBest * (pages.items?.[0]?.score ?? 0));
  const close = pages.items?.filter(({ score = 0 }) => score >= bar) ?? [];
  const loose = pages.items?.slice(close.length, close.length + LOOSE_RESULTS) ?? [];
  const result = (found: Found) => <Result key={found.id} found={found} query={query.query} />;
  const nothing = (
    <EmptyState icon={SearchX} title={t('memory.search.nothing')}>
      {t('memory.search.nothingAbout')}
    </EmptyState>
  );
  return (
    <section aria-label={t('memory.search.results')} className="flex flex-col gap-3">
      <Segmented label={t('memory.search.kind')} value={kind} options={KINDS} onChange={setKind} />
      <Paged pages={pages} empty={nothing}>
        {() => (
          <div className="-mx-3">
            {close.length === 0 && nothing}
            <LongList items={close} onEndReached={() => loose.length === 0 && pages.loadMore()}>
              {result}
            </LongList>
            {loose.length > 0 && (
              <Fold label={<span className="py-2 pl-3">{t('memory.search.looser')}</span>}>{loose.map(result)}</Fold>
            )}
          </div>
        )}
      </Paged>
    </section>
  );
}
