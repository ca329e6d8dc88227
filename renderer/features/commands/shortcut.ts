import { t } from '../../language/words.ts';

/** A key that is pressed with Ctrl, or with ⌘ on a Mac. */
export interface Shortcut {
  key: string;
  shift?: boolean;
  /** Browsers keep this one for their own windows and tabs. */
  desktopOnly?: boolean;
}

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey' | 'isComposing'>;

const isMac = () => navigator.userAgent.includes('Mac');

export const worksHere = ({ desktopOnly }: Shortcut): boolean => !desktopOnly || location.protocol === 'app:';

/** The caps to press, in order. */
export function keysOf({ key, shift }: Shortcut): string[] {
  return [isMac() ? '⌘' : t('commands.keys.ctrl'), ...(shift ? [t('commands.keys.shift')] : []), key.toUpperCase()];
}

export function isPressed({ key, shift = false }: Shortcut, press: Press, onMac = isMac()): boolean {
  // On a Mac, Ctrl with a letter edits text. Ctrl with Alt is AltGr, which types.
  if (press.metaKey !== onMac || press.ctrlKey === onMac || press.altKey || press.isComposing) return false;
  // Some layouts need Shift for a digit or a slash.
  if (!/[a-z]/.test(key)) return press.key === key || press.code === `Digit${key}`;
  // In another alphabet, a letter goes by its place on the keyboard.
  const isLetter = /^[ -~]$/.test(press.key)
    ? press.key.toLowerCase() === key
    : press.code === `Key${key.toUpperCase()}`;
  return isLetter && press.shiftKey === shift;
}
