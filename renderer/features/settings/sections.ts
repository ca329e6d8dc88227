import {
  Braces,
  Cpu,
  Dumbbell,
  HandHeart,
  HardDrive,
  Info,
  type LucideIcon,
  Network,
  Palette,
  ShieldCheck,
  Users,
  Wrench,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { t } from '../../language/words.ts';
import { lazyExport } from '../../ui/lazy-export.ts';

export interface SettingsSection {
  /** `navigate('settings', id)` opens it. */
  id: string;
  label: string;
  /** The heading that it stands under. */
  group: string;
  /** Other words that the palette finds it by. */
  keywords: string;
  icon: LucideIcon;
  /** Draws a whole `Page`. */
  component: ComponentType;
}

export const SETTINGS_SECTIONS: readonly [SettingsSection, ...SettingsSection[]] = [
  {
    id: 'models',
    label: t('settings.models.title'),
    group: t('common.conversation'),
    keywords: t('settings.models.keywords'),
    icon: Cpu,
    component: lazyExport('ModelSettings', () => import('../models/model-settings.tsx')),
  },
  {
    id: 'gym',
    label: t('settings.gym.title'),
    group: t('common.conversation'),
    keywords: t('settings.gym.keywords'),
    icon: Dumbbell,
    component: lazyExport('GymScreen', () => import('../gym/gym-screen.tsx')),
  },
  {
    id: 'care',
    label: t('settings.care.title'),
    group: t('common.conversation'),
    keywords: t('settings.care.keywords'),
    icon: HandHeart,
    component: lazyExport('CareSettings', () => import('../care/care-settings.tsx')),
  },
  {
    id: 'tools',
    label: t('settings.tools.title'),
    group: t('settings.connections'),
    keywords: t('settings.tools.keywords'),
    icon: Wrench,
    component: lazyExport('McpSettings', () => import('../mcp/mcp-settings.tsx')),
  },
  {
    id: 'peers',
    label: t('settings.peers.title'),
    group: t('settings.connections'),
    keywords: t('settings.peers.keywords'),
    icon: Network,
    component: lazyExport('PeerSettings', () => import('../peers/peer-settings.tsx')),
  },
  {
    id: 'api',
    label: 'API',
    group: t('settings.connections'),
    keywords: t('settings.api.keywords'),
    icon: Braces,
    component: lazyExport('AccessSettings', () => import('../access/access-settings.tsx')),
  },
  {
    id: 'appearance',
    label: t('settings.appearance.title'),
    group: t('settings.thisApp'),
    keywords: t('settings.appearance.keywords'),
    icon: Palette,
    component: lazyExport('AppearanceSettings', () => import('./appearance-settings.tsx')),
  },
  {
    id: 'profiles',
    label: t('settings.profiles.title'),
    group: t('settings.thisApp'),
    keywords: t('settings.profiles.keywords'),
    icon: Users,
    component: lazyExport('ProfileSettings', () => import('../profiles/profile-settings.tsx')),
  },
  {
    id: 'privacy',
    label: t('privacy.title'),
    group: t('settings.thisApp'),
    keywords: t('privacy.keywords'),
    icon: ShieldCheck,
    component: lazyExport('PrivacySettings', () => import('../privacy/privacy-settings.tsx')),
  },
  {
    id: 'data',
    label: t('settings.data.title'),
    group: t('settings.thisApp'),
    keywords: t('settings.data.keywords'),
    icon: HardDrive,
    component: lazyExport('DataSettings', () => import('../transfer/data-settings.tsx')),
  },
  {
    id: 'about',
    label: t('settings.about.title'),
    group: t('settings.thisApp'),
    keywords: t('settings.about.keywords'),
    icon: Info,
    component: lazyExport('About', () => import('./about.tsx')),
  },
];
