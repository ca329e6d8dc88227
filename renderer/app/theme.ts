import { useLayoutEffect } from 'react';
import { useBasics } from './basics.ts';

/** Keeps the page in the chosen theme and the companion's hue. */
export function useTheme(): void {
  const { theme, hue } = useBasics(({ preferences, companion }) => ({
    theme: preferences.theme,
    hue: companion.avatar.hue,
  }));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.style.setProperty('--hue', String(hue));
    // public/theme.js reads it before the next start's first paint.
    localStorage.setItem('rapport.theme', theme);
  }, [theme, hue]);
}
