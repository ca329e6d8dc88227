import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import type { Follow } from './use-follow.ts';

/** The reply that is being written. */
export const LIVE_ROW_ID = 'live';

export interface Row {
  id: string;
  /** The same for every version of a message, so that paging through them keeps the row and its focus. */
  place?: string;
  /** Called only for the rows near the window, of which there are few however many are loaded. */
  draw: () => ReactNode;
}

interface Props {
  rows: Row[];
  follow: Follow;
  firstIndex?: number;
  /** The row to start at, in place of the end. */
  focusId?: string;
  hasLater?: boolean;
  onStart?: () => void;
  onEnd?: () => void;
  onLatest: () => void;
}

const Margin = () => <div className="h-4" />;
const COMPONENTS = { Header: Margin, Footer: Margin };

/** Draws only the rows that are near the window. */
export function MessageList({ rows, follow, firstIndex, focusId, hasLater, onStart, onEnd, onLatest }: Props) {
  const [focusIndex] = useState(() => rows.findIndex(({ id }) => id === focusId));
  const [isAtEnd, setAtEnd] = useState(true);
  const list = useRef<VirtuosoHandle>(null);
  const returnToFocus = useEffectEvent(() => {
    const index = rows.findIndex(({ id }) => id === focusId);
    if (index >= 0) list.current?.scrollToIndex({ index, align: 'center' });
  });
  useLayoutEffect(() => {
    if (focusIndex < 0) follow.resume();
    else follow.hold(() => returnToFocus());
  }, [follow, focusIndex]);
  const keepUp = () => {
    // The end of a page is not the end of the conversation: following it would run through every later page.
    if (hasLater) follow.isFollowing.current = false;
    follow.keepUp();
  };
  // A list that has just opened hides its rows until their heights settle, and a reply's does not until it ends.
  const rowLook = classes('mx-auto flow-root max-w-[46rem] px-6', rows.at(-1)?.id === LIVE_ROW_ID && 'visible');
  return (
    <div className="relative min-h-0 flex-1 rounded-xl outline-accent -outline-offset-2 has-[>[role=region]:focus-visible]:outline-2">
      <Virtuoso
        ref={list}
        role="region"
        aria-label={t('chat.messages')}
        className="[mask-image:linear-gradient(transparent,black_1rem,black_calc(100%-1rem),transparent)]"
        data={rows}
        components={COMPONENTS}
        computeItemKey={(_, { id, place }) => place ?? id}
        itemContent={(_, { draw }) => <div className={rowLook}>{draw()}</div>}
        firstItemIndex={firstIndex ?? 0}
        initialTopMostItemIndex={
          focusIndex < 0 ? { index: 'LAST', align: 'end' } : { index: focusIndex, align: 'center' }
        }
        defaultItemHeight={140}
        increaseViewportBy={300}
        // Tab needs a next row, however tall this one is.
        minOverscanItemCount={1}
        atBottomThreshold={160}
        atBottomStateChange={setAtEnd}
        scrollerRef={follow.scrollerRef}
        totalListHeightChanged={keepUp}
        startReached={() => onStart?.()}
        endReached={() => onEnd?.()}
      />
      {(hasLater || !isAtEnd) && (
        <IconButton
          icon={ArrowDown}
          variant="secondary"
          label={t('chat.toLatest')}
          onClick={onLatest}
          className="absolute inset-x-0 bottom-3 mx-auto animate-rise shadow-soft"
        />
      )}
    </div>
  );
}
