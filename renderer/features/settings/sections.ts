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
  Users,
  Wrench,
} from 'lucide-react';
import type { ComponentType } from 'react';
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
    label: 'Models',
    group: 'Conversation',
    keywords: 'provider key Gemini OpenAI download routing',
    icon: Cpu,
    component: lazyExport('ModelSettings', () => import('../models/model-settings.tsx')),
  },
  {
    id: 'gym',
    label: 'Model gym',
    group: 'Conversation',
    keywords: 'compare test',
    icon: Dumbbell,
    component: lazyExport('GymScreen', () => import('../gym/gym-screen.tsx')),
  },
  {
    id: 'care',
    label: 'Care',
    group: 'Conversation',
    keywords: 'check-ins quiet hours region safety',
    icon: HandHeart,
    component: lazyExport('CareSettings', () => import('../care/care-settings.tsx')),
  },
  {
    id: 'tools',
    label: 'Tools',
    group: 'Connections',
    keywords: 'MCP servers',
    icon: Wrench,
    component: lazyExport('McpSettings', () => import('../mcp/mcp-settings.tsx')),
  },
  {
    id: 'peers',
    label: 'Other agents',
    group: 'Connections',
    keywords: 'A2A publish',
    icon: Network,
    component: lazyExport('PeerSettings', () => import('../peers/peer-settings.tsx')),
  },
  {
    id: 'api',
    label: 'API',
    group: 'Connections',
    keywords: 'token port reference',
    icon: Braces,
    component: lazyExport('AccessSettings', () => import('../access/access-settings.tsx')),
  },
  {
    id: 'appearance',
    label: 'Appearance',
    group: 'This app',
    keywords: 'theme colours',
    icon: Palette,
    component: lazyExport('AppearanceSettings', () => import('./appearance-settings.tsx')),
  },
  {
    id: 'profiles',
    label: 'Profiles',
    group: 'This app',
    keywords: 'name user',
    icon: Users,
    component: lazyExport('ProfileSettings', () => import('../profiles/profile-settings.tsx')),
  },
  {
    id: 'data',
    label: 'Your data',
    group: 'This app',
    keywords: 'backups restore delete',
    icon: HardDrive,
    component: lazyExport('DataSettings', () => import('../transfer/data-settings.tsx')),
  },
  {
    id: 'about',
    label: 'About',
    group: 'This app',
    keywords: 'version folders',
    icon: Info,
    component: lazyExport('About', () => import('./about.tsx')),
  },
];
