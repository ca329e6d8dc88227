import { Moon, Sun, SunMoon } from 'lucide-react';
import { t } from '../../language/words.ts';

export const THEMES = [
  { value: 'system', label: t('settings.theme.system'), icon: SunMoon },
  { value: 'light', label: t('settings.theme.light'), icon: Sun },
  { value: 'dark', label: t('settings.theme.dark'), icon: Moon },
] as const;
