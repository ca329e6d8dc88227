import type { MenuItemConstructorOptions } from 'electron';
import { isEnglish, t } from './language.ts';
import type english from './locales/en.ts';

export type Role = keyof typeof english.role;

/** Electron labels a role in English, in each system's own words, whatever the language. */
export const roleItem = (role: Role): MenuItemConstructorOptions =>
  isEnglish() ? { role } : { role, label: t(`role.${role}`) };
