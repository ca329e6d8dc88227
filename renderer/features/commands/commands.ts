import {
  Command as CommandIcon,
  DatabaseBackup,
  Download,
  FolderOpen,
  Keyboard,
  type LucideIcon,
  MessageCircleDashed,
  MessageSquareQuote,
  PanelRight,
  RefreshCw,
  Search,
  SlidersHorizontal,
  SquarePen,
  StepForward,
  WandSparkles,
} from 'lucide-react';
import { type Pair, savePreferences } from '../../app/basics.ts';
import { navigate } from '../../app/navigation.ts';
import { showOverlay } from '../../app/overlay-store.ts';
import { SCREENS } from '../../app/screens.ts';
import { api, unwrap } from '../../client/api.ts';
import { toast } from '../../ui/toast.tsx';
import { type ChatOffers, chatOffers } from '../chat/chat-offers.ts';
import { togglePanel } from '../presence/panel-store.ts';
import { newConversation, startTemporaryChat } from '../sessions/sessions-store.ts';
import { SETTINGS_SECTIONS } from '../settings/sections.ts';
import { THEMES } from '../settings/themes.ts';
import { chooseFiles } from '../transfer/import-queue.ts';
import { saveFile } from '../transfer/save-file.ts';
import { type Shortcut, worksHere } from './shortcut.ts';

export interface Command {
  /** The desktop menu sends it. */
  id: string;
  label: string;
  /** Where it belongs, shown after the label. */
  group?: string;
  /** Other words that the palette finds it by. */
  keywords?: string;
  icon: LucideIcon;
  /** The first that works here is the one shown. */
  shortcuts?: Shortcut[];
  /** The only screen on which it applies. */
  screen?: string;
  /** Whether there is anything for it to act on. */
  isPossible?: () => boolean;
  /** A failure is shown as a toast. */
  run: (pair: Pair) => unknown;
}

export const PALETTE: Command = {
  id: 'palette',
  label: 'Commands',
  icon: CommandIcon,
  shortcuts: [{ key: 'k' }],
  run: () => showOverlay('palette'),
};

const ACTIONS: Command[] = [
  {
    id: 'new-conversation',
    label: 'New conversation',
    keywords: 'start chat',
    icon: SquarePen,
    shortcuts: [
      { key: 'n', desktopOnly: true },
      { key: 'o', shift: true },
    ],
    run: newConversation,
  },
  {
    id: 'temporary-chat',
    label: 'Temporary chat',
    keywords: 'private incognito off the record',
    icon: MessageCircleDashed,
    run: startTemporaryChat,
  },
  {
    id: 'search',
    label: 'Search conversations',
    keywords: 'find messages',
    icon: Search,
    shortcuts: [{ key: 'f' }],
    run: () => showOverlay('search'),
  },
  {
    id: 'toggle-panel',
    label: 'Show or hide mood and trust',
    keywords: 'toggle panel',
    icon: PanelRight,
    shortcuts: [{ key: '.' }],
    screen: 'chat',
    run: togglePanel,
  },
  {
    id: 'shortcuts',
    label: 'Keyboard shortcuts',
    keywords: 'help keys',
    icon: Keyboard,
    shortcuts: [{ key: '/' }],
    run: () => showOverlay('shortcuts'),
  },
];

function inChat(offer: keyof ChatOffers, label: string, keywords: string, icon: LucideIcon): Command {
  return {
    ...{ id: `chat/${offer}`, label, keywords, icon },
    isPossible: () => chatOffers.current[offer] !== undefined,
    run: () => chatOffers.current[offer]?.(),
  };
}

const REPLY_ACTIONS: Command[] = [
  {
    id: 'reply-settings',
    label: 'Reply settings',
    keywords: 'length shorter longer temperature language thought',
    icon: SlidersHorizontal,
    run: () => showOverlay('reply-settings'),
  },
  inChat('regenerate', 'Regenerate the last reply', 'again retry', RefreshCw),
  inChat('hint', 'Regenerate with a hint', 'rewrite', WandSparkles),
  inChat('continue', 'Continue the last reply', 'go on more', StepForward),
  inChat('suggest', 'Suggest what I might say', 'ideas', MessageSquareQuote),
];

const DATA_ACTIONS: Command[] = [
  { id: 'import', label: 'Import files', keywords: 'card lorebook ChatGPT', icon: FolderOpen, run: chooseFiles },
  {
    id: 'export',
    label: 'Export everything',
    keywords: 'archive',
    icon: Download,
    run: () => saveFile(api.export.$get()),
  },
  {
    id: 'back-up',
    label: 'Back up now',
    keywords: 'backup',
    icon: DatabaseBackup,
    run: () => unwrap(api.backups.$post()).then(() => toast('The backup is made.')),
  },
];

const screens = SCREENS.map<Command>(({ id, label, icon }, index) => ({
  id,
  label,
  icon,
  keywords: 'go to screen',
  shortcuts: [id === 'settings' ? { key: ',' } : { key: String(index + 1), desktopOnly: true }],
  run: () => navigate(id),
}));

const tabs = SCREENS.flatMap((screen) =>
  (screen.tabs?.slice(1) ?? []).map<Command>(({ id, label }) => ({
    id: `${screen.id}/${id}`,
    label,
    icon: screen.icon,
    group: screen.label,
    run: () => navigate(screen.id, id),
  })),
);

const sections = SETTINGS_SECTIONS.map<Command>(({ id, label, icon, keywords }) => ({
  id: `settings/${id}`,
  label,
  icon,
  keywords,
  group: 'Settings',
  run: () => navigate('settings', id),
}));

const themes = THEMES.map<Command>(({ value, label, icon }) => ({
  id: `theme/${value}`,
  label: `${label} theme`,
  keywords: `${label} mode`,
  icon,
  run: () => savePreferences({ theme: value }),
}));

/** The one list behind the palette, the keys, the desktop menu and the sheet of shortcuts. */
export const COMMANDS: readonly Command[] = [
  PALETTE,
  ...ACTIONS,
  ...REPLY_ACTIONS,
  ...screens,
  ...tabs,
  ...sections,
  ...themes,
  ...DATA_ACTIONS,
];

export const shortcutOf = ({ shortcuts }: Command): Shortcut | undefined => shortcuts?.find(worksHere);
