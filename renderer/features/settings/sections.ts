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
import { type ComponentType, lazy } from 'react';
import { AccessSettings } from '../access/access-settings.tsx';
import { CareSettings } from '../care/care-settings.tsx';
import { McpSettings } from '../mcp/mcp-settings.tsx';
import { ModelSettings } from '../models/model-settings.tsx';
import { PeerSettings } from '../peers/peer-settings.tsx';
import { ProfileSettings } from '../profiles/profile-settings.tsx';
import { DataSettings } from '../transfer/data-settings.tsx';
import { About } from './about.tsx';
import { AppearanceSettings } from './appearance-settings.tsx';

export interface SettingsSection {
  /** `navigate('settings', id)` opens it. */
  id: string;
  label: string;
  icon: LucideIcon;
  /** Draws a whole `Page`. */
  component: ComponentType;
}

export const SETTINGS_SECTIONS: readonly [SettingsSection, ...SettingsSection[]] = [
  { id: 'models', label: 'Models', icon: Cpu, component: ModelSettings },
  {
    id: 'gym',
    label: 'Model gym',
    icon: Dumbbell,
    component: lazy(async () => ({ default: (await import('../gym/gym-screen.tsx')).GymScreen })),
  },
  { id: 'care', label: 'Care', icon: HandHeart, component: CareSettings },
  { id: 'appearance', label: 'Appearance', icon: Palette, component: AppearanceSettings },
  { id: 'profiles', label: 'Profiles', icon: Users, component: ProfileSettings },
  { id: 'tools', label: 'Tools', icon: Wrench, component: McpSettings },
  { id: 'peers', label: 'Other agents', icon: Network, component: PeerSettings },
  { id: 'api', label: 'API', icon: Braces, component: AccessSettings },
  { id: 'data', label: 'Your data', icon: HardDrive, component: DataSettings },
  { id: 'about', label: 'About', icon: Info, component: About },
];
