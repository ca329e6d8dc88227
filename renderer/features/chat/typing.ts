import type { KeyboardEvent } from 'react';

/** Safari ends a composition before its Enter arrives, and marks that key with this code. */
const COMPOSING_KEY_CODE = 229;

export function isComposing(event: KeyboardEvent['nativeEvent']): boolean {
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}

export function isSubmitKey({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !shiftKey && !isComposing(nativeEvent);
}

export function focusAtEnd(area: HTMLTextAreaElement | null): void {
  area?.focus({ preventScroll: true });
  area?.setSelectionRange(area.value.length, area.value.length);
}
