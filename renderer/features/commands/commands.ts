import {
  Command as CommandIcon,
  DatabaseBackup,
  Download,
  FolderOpen,
  Keyboard,
  Lock,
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
import { t } from '../../language/words.ts';
import { toast } from '../../ui/toast.tsx';
import { type ChatOffers, chatOffers } from '../chat/chat-offers.ts';
import { togglePanel } from '../presence/panel-store.ts';
import { knownProtection, lock } from '../privacy/protection.ts';
import { newConversation, startTemporaryChat } from '../sessions/sessions-store.ts';
import { SETTINGS_SECTIONS } from '../settings/sections.ts';
import { THEMES } from '../settings/themes.ts';
import { chooseFiles } from '../transfer/import-queue.ts';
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
  label: t('commands.title'),
  icon: CommandIcon,
  shortcuts: [{ key: 'k' }],
  run: () => showOverlay('palette'),
};

const ACTIONS: Command[] = [
  {
    id: 'new-conversation',
    label: t('common.newConversation'),
    keywords: t('commands.keywords.start'),
    icon: SquarePen,
    shortcuts: [
      { key: 'n', desktopOnly: true },
      { key: 'o', shift: true },
    ],
    run: newConversation,
  },
  {
    id: 'temporary-chat',
    label: t('common.temporaryChat'),
    keywords: t('commands.keywords.temporary'),
    icon: MessageCircleDashed,
    run: startTemporaryChat,
  },
  {
    id: 'search',
    label: t('common.searchConversations'),
    keywords: t('commands.keywords.search'),
    icon: Search,
    shortcuts: [{ key: 'f' }],
    run: () => showOverlay('search'),
  },
  {
    id: 'toggle-panel',
    label: t('commands.togglePanel'),
    keywords: t('commands.keywords.panel'),
    icon: PanelRight,
    shortcuts: [{ key: '.' }],
    screen: 'chat',
    run: togglePanel,
  },
  {
    id: 'shortcuts',
    label: t('commands.shortcuts'),
    keywords: t('commands.keywords.shortcuts'),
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
    label: t('chat.replySettings'),
    keywords: t('commands.keywords.replies'),
    icon: SlidersHorizontal,
    run: () => showOverlay('reply-settings'),
  },
  inChat('regenerate', t('commands.regenerate'), t('commands.keywords.regenerate'), RefreshCw),
  inChat('hint', t('chat.actions.withHint'), t('commands.keywords.hint'), WandSparkles),
  inChat('continue', t('commands.continue'), t('commands.keywords.continue'), StepForward),
  inChat('suggest', t('chat.composer.suggest'), t('commands.keywords.suggest'), MessageSquareQuote),
];

const DATA_ACTIONS: Command[] = [
  {
    id: 'import',
    label: t('commands.import'),
    keywords: t('commands.keywords.import'),
    icon: FolderOpen,
    run: chooseFiles,
  },
  {
    id: 'export',
    label: t('common.exportEverything'),
    keywords: t('commands.keywords.export'),
    icon: Download,
    run: () => showOverlay('export'),
  },
  {
    id: 'lock',
    label: t('privacy.lock.now'),
    icon: Lock,
    shortcuts: [{ key: 'l', shift: true }],
    run: () => (knownProtection()?.hasPassphrase ? lock() : navigate('settings', 'privacy')),
  },
  {
    id: 'back-up',
    label: t('common.backUpNow'),
    keywords: t('commands.keywords.backUp'),
    icon: DatabaseBackup,
    run: () => unwrap(api.backups.$post()).then(() => toast(t('commands.backedUp'))),
  },
];

const screens = SCREENS.map<Command>(({ id, label, icon }, index) => ({
  id,
  label,
  icon,
  keywords: t('commands.keywords.screen'),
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
  group: t('common.settings'),
  run: () => navigate('settings', id),
}));

const themes = THEMES.map<Command>(({ value, label, icon }) => ({
  id: `theme/${value}`,
  label: t('commands.theme', { theme: label }),
  keywords: t('commands.keywords.theme', { theme: label }),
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
