import { Search, SearchX } from 'lucide-react';
import { type KeyboardEvent, useEffect, useState } from 'react';
import type { SearchHit } from '../../../core/contract.ts';
import { useCompanion, usePair } from '../../app/basics.ts';
import { hideOverlay, useOverlay } from '../../app/overlay-store.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatDay } from '../../ui/format.ts';
import { EmptyState, ErrorNotice, Loading } from '../../ui/notice.tsx';
import { jumpToMessage } from './sessions-store.ts';

/** The words travel in an address, which servers keep short. */
export const MOST_SEARCH_CHARACTERS = 500;
const PAGE_SIZE = 30;
const TYPING_PAUSE_MS = 180;

function Marked({ text, words }: { text: string; words: string }) {
  const pattern = words.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return text.split(new RegExp(`(${pattern.join('|')})`, 'i')).map((piece, index) => {
    const key = `${index} ${piece}`;
    return index % 2 ? (
      <mark key={key} className="rounded-sm bg-glow/30 text-ink">
        {piece}
      </mark>
    ) : (
      piece
    );
  });
}

function Hit({ hit, words }: { hit: SearchHit; words: string }) {
  const { name } = useCompanion();
  const open = () => {
    hideOverlay();
    void jumpToMessage(hit.sessionId, hit.id);
  };
  return (
    <button
      type="button"
      onClick={open}
      className="-mx-3 rounded-2xl px-3 py-2.5 text-left -outline-offset-2 hover:bg-wash"
    >
      <span className="flex gap-3 text-muted text-xs">
        <span className="min-w-0 flex-1 truncate">
          <span className="font-semibold">{hit.role === 'user' ? t('common.you') : name}</span> · {hit.sessionTitle}
        </span>
        {!hit.selected && <span className="text-accent">{t('sessions.search.otherBranch')}</span>}
        {formatDay(hit.at)}
      </span>
      <span className="wrap-anywhere mt-0.5 line-clamp-2">
        <Marked text={hit.excerpt} words={words} />
      </span>
    </button>
  );
}

function Hits({ words, before }: { words: string; before?: string }) {
  const query = { ...usePair(), query: words, before, limit: String(PAGE_SIZE) };
  const { data, error, reload } = useLoaded(['message-search', query], () => unwrap(api.messages.$get({ query })));
  const [wantsMore, setWantsMore] = useState(false);
  if (!data) return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
  if (data.hits.length === 0 && !before) {
    return (
      <EmptyState icon={SearchX} title={t('sessions.search.nothing')}>
        {t('sessions.search.nothingAbout')}
      </EmptyState>
    );
  }
  const lastId = data.hits[PAGE_SIZE - 1]?.id;
  return (
    <>
      {data.hits.map((hit) => (
        <Hit key={hit.id} hit={hit} words={words} />
      ))}
      {lastId && wantsMore && <Hits words={words} before={lastId} />}
      {lastId && !wantsMore && (
        <Button variant="ghost" onClick={() => setWantsMore(true)}>
          {t('sessions.older')}
        </Button>
      )}
    </>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
  stops[stops.findIndex((stop) => stop.matches(':focus')) + step]?.focus();
}

export function SearchDialog() {
  const { name } = useCompanion();
  const [typed, setTyped] = useState(useOverlay.getState().words ?? '');
  const [words, setWords] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setWords(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <Dialog
      title={t('sessions.search.title')}
      description={t('sessions.search.about', { name })}
      place="wide"
      onClose={hideOverlay}
    >
      <search className="flex flex-col" onKeyDown={moveFocus}>
        <div className="relative mb-2">
          <Search size={16} className="absolute inset-y-0 left-3.5 my-auto text-muted" />
          <input
            type="search"
            aria-label={t('sessions.search.words')}
            placeholder={t('sessions.search.words')}
            maxLength={MOST_SEARCH_CHARACTERS}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            className="control h-11 pl-10"
          />
        </div>
        {words && <Hits key={words} words={words} />}
      </search>
    </Dialog>
  );
}
