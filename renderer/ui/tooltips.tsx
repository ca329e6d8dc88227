import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';

const DELAY_MS = 450;
const GAP_PX = 6;
const MOVING_KEY = /^(Tab|Arrow)/;

/** The element with a `data-tooltip` on which the pointer rests, or to which a key has just moved the focus. */
function useAnchor(): HTMLElement | undefined {
  const [anchor, setAnchor] = useState<HTMLElement>();
  useEffect(() => {
    let [timer, awaited]: [number?, Element?] = [];
    const restOn = (target?: EventTarget | null) => {
      const found = (target instanceof Element && target.closest<HTMLElement>('[data-tooltip]')) || undefined;
      if (found === awaited) return;
      awaited = found;
      clearTimeout(timer);
      setAnchor(undefined);
      if (found) timer = window.setTimeout(() => found.isConnected && setAnchor(found), DELAY_MS);
    };
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    addEventListener('pointerover', ({ target, pointerType }) => pointerType === 'touch' || restOn(target), options);
    addEventListener('keyup', ({ key, target }) => MOVING_KEY.test(key) && restOn(target), options);
    for (const type of ['pointerdown', 'keydown', 'blur']) addEventListener(type, () => restOn(), options);
    addEventListener(
      'scroll',
      ({ target }) => awaited && target instanceof Node && target.contains(awaited) && restOn(),
      options,
    );
    addEventListener('pointerout', ({ relatedTarget }) => relatedTarget ?? restOn(), options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return anchor;
}

/** The page's one tooltip. A component for each button would be most of the cost of drawing a message. */
export function Tooltips() {
  const anchor = useAnchor();
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!anchor || !tip.current) return;
    const { top, bottom, left, width } = anchor.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = tip.current;
    const above = top - GAP_PX - offsetHeight;
    const centred = left + (width - offsetWidth) / 2;
    style.top = `${above < GAP_PX ? bottom + GAP_PX : above}px`;
    style.left = `${Math.max(GAP_PX, Math.min(centred, innerWidth - GAP_PX - offsetWidth))}px`;
  }, [anchor]);
  if (!anchor) return null;
  return createPortal(
    <div
      ref={tip}
      aria-hidden
      dir="auto"
      className="wrap-anywhere pointer-events-none fixed z-50 w-max max-w-64 animate-appear rounded-lg bg-ink px-2.5 py-1 text-surface text-xs"
    >
      {anchor.dataset.tooltip}
    </div>,
    document.body,
  );
}
