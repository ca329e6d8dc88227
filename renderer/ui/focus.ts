/** Runs once a closing menu or dialog has handed focus back, so that whatever opens next knows where to return it. */
export function afterFocusReturns(work: () => void): void {
  setTimeout(() => setTimeout(work));
}

/** Moves the focus to the screen. In a chat, that is its composer. */
export function focusContent(): void {
  const main = document.querySelector('main');
  (main?.querySelector<HTMLElement>('[data-composer]') ?? main)?.focus();
}

/** A deleted thing leaves the page only when its list has loaded again, and would take the focus with it. */
function catchFocusFrom(element: Element): void {
  const observer = new MutationObserver(() => {
    if (document.activeElement === element) return;
    observer.disconnect();
    if (!element.isConnected && document.activeElement === document.body) focusContent();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

/** For a dialog that has closed. What opened it may be gone, or about to go, as after a deletion. */
export function returnFocusTo(opener: Element | null): void {
  if (opener instanceof HTMLElement) opener.focus();
  if (document.activeElement === document.body) focusContent();
  else if (opener) catchFocusFrom(opener);
}

/** Whether `target` is in a dialog or menu that `element` is not part of. */
export function isInLayerOver(element: Element | null, target: EventTarget | null): boolean {
  const layer = target instanceof Element ? target.closest('[role=dialog], [role=menu]') : null;
  return layer !== null && !layer.contains(element);
}
