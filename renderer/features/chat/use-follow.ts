import { type RefObject, useEffect, useRef, useState } from 'react';

const AT_END_WITHIN_PX = 12;
/** A scroll of our own may be reported just after the reader's gesture, and must not undo it. */
const GESTURE_MS = 200;
/** A row is held no longer than this, since a screen reader scrolls with no gesture that would let it go. */
const HOLD_MS = 10_000;
const UPWARD_KEYS = ['ArrowUp', 'PageUp', 'Home', 'Tab'];

export interface Follow {
  scrollerRef: (scroller: HTMLElement | Window | null) => void;
  isFollowing: RefObject<boolean>;
  /** Call it when the content has grown. */
  keepUp: () => void;
  resume: () => void;
  /** Leaves the end, and calls `returnToRow` as the rows around it are measured, until the reader moves. */
  hold: (returnToRow: () => void) => void;
}

/**
 * Keeps a list at its end until the reader moves away, and again once they return. It goes by gestures, because
 * a virtual list also scrolls by itself as it measures its rows.
 */
export function useFollow(): Follow {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const current = useRef<HTMLElement | null>(null);
  const isFollowing = useRef(true);
  const held = useRef<{ returnToRow: () => void; until: number }>(undefined);
  const [follow] = useState<Follow>(() => {
    const keepUp = () =>
      requestAnimationFrame((now) => {
        if (held.current && now < held.current.until) held.current.returnToRow();
        else if (isFollowing.current) current.current?.scrollTo({ top: current.current.scrollHeight });
      });
    return {
      isFollowing,
      keepUp,
      hold(returnToRow) {
        isFollowing.current = false;
        held.current = { returnToRow, until: performance.now() + HOLD_MS };
      },
      resume() {
        held.current = undefined;
        isFollowing.current = true;
        keepUp();
      },
      scrollerRef(element) {
        current.current = element instanceof HTMLElement ? element : null;
        setScroller(current.current);
      },
    };
  });

  useEffect(() => {
    if (!scroller) return undefined;
    let leftAt = 0;
    const leave = () => {
      if (scroller.scrollTop === 0) return;
      isFollowing.current = false;
      leftAt = performance.now();
    };
    const returnIfAtEnd = () => {
      // Before its rows are measured, a list can seem to be at its end.
      if (held.current && performance.now() < held.current.until) return;
      const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < AT_END_WITHIN_PX;
      if (isAtEnd && performance.now() - leftAt > GESTURE_MS) isFollowing.current = true;
    };
    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    const letGo = () => {
      held.current = undefined;
    };
    for (const type of ['wheel', 'keydown', 'pointerdown', 'focusin']) scroller.addEventListener(type, letGo, options);
    scroller.addEventListener('wheel', ({ deltaY }) => deltaY < 0 && leave(), options);
    scroller.addEventListener('keydown', ({ key }) => UPWARD_KEYS.includes(key) && leave(), options);
    scroller.addEventListener('pointerdown', leave, options);
    scroller.addEventListener('scroll', returnIfAtEnd, options);
    const resizing = new ResizeObserver(follow.keepUp);
    resizing.observe(scroller);
    return () => {
      listening.abort();
      resizing.disconnect();
    };
  }, [scroller, follow]);

  return follow;
}
