/** Runs once a closing menu or dialog has handed focus back, so that whatever opens next knows where to return it. */
export function afterFocusReturns(work: () => void): void {
  setTimeout(() => setTimeout(work));
}

/** Moves the focus to the screen. In a chat, that is its composer. */
export function focusContent(): void {
  const main = document.querySelector('main');
  (main?.querySelector<HTMLElement>('[data-composer]') ?? main)?.focus();
}

/** For a dialog that has closed. What opened it may be gone, as after a deletion. */
export function returnFocusTo(opener: Element | null): void {
  if (opener instanceof HTMLElement) opener.focus();
  if (document.activeElement === document.body) focusContent();
}

/** Whether `target` is in a dialog or menu that `element` is not part of. */
export function isInLayerOver(element: Element | null, target: EventTarget | null): boolean {
  const layer = target instanceof Element ? target.closest('[role=dialog], [role=menu]') : null;
  return layer !== null && !layer.contains(element);
}
