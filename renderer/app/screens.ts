import {
  Compass,
  HeartHandshake,
  type LucideIcon,
  MessageCircle,
  NotebookPen,
  Settings,
  UsersRound,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { ChatScreen } from '../features/chat/chat-screen.tsx';
import { t } from '../language/words.ts';
import { lazyExport } from '../ui/lazy-export.ts';
import { TABS } from './tabs.ts';

export interface Screen {
  id: string;
  label: string;
  icon: LucideIcon;
  component: ComponentType;
  /** Whether it is about one companion, and so keeps the column of companions and conversations beside it. */
  sidebar: boolean;
  tabs?: readonly { id: string; label: string }[];
}

/** In the order of the navigation rail. */
export const SCREENS: readonly [Screen, ...Screen[]] = [
  { id: 'chat', label: t('common.chat'), icon: MessageCircle, sidebar: true, component: ChatScreen },
  {
    id: 'memory',
    label: t('common.memory'),
    icon: NotebookPen,
    tabs: TABS.memory,
    sidebar: true,
    component: lazyExport('MemoryScreen', () => import('../features/memory/memory-screen.tsx')),
  },
  {
    id: 'relationship',
    label: t('common.relationship'),
    icon: HeartHandshake,
    tabs: TABS.relationship,
    sidebar: true,
    component: lazyExport('RelationshipScreen', () => import('../features/relationship/relationship-screen.tsx')),
  },
  {
    id: 'goals',
    label: t('common.goals'),
    icon: Compass,
    tabs: TABS.goals,
    sidebar: true,
    component: lazyExport('GoalsScreen', () => import('../features/goals/goals-screen.tsx')),
  },
  {
    id: 'personas',
    label: t('common.companions'),
    icon: UsersRound,
    sidebar: false,
    component: lazyExport('PersonasScreen', () => import('../features/personas/personas-screen.tsx')),
  },
  {
    id: 'settings',
    label: t('common.settings'),
    icon: Settings,
    sidebar: false,
    component: lazyExport('SettingsScreen', () => import('../features/settings/settings-screen.tsx')),
  },
];
