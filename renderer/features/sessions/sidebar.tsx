import { MessageCircleDashed, Search, SquarePen } from 'lucide-react';
import { useCompanion, usePair } from '../../app/basics.ts';
import { showOverlay } from '../../app/overlay-store.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ChatModelDownloads } from '../models/download-progress.tsx';
import { CompanionPicker } from './companion-picker.tsx';
import { ConversationList } from './conversation-list.tsx';
import { newConversation, slotOf, startTemporaryChat } from './sessions-store.ts';

export function Sidebar() {
  const pair = usePair();
  const { name } = useCompanion();
  return (
    <aside aria-label={t('sessions.sidebar')} className="flex w-56 shrink-0 flex-col gap-3 pt-4 pr-2 xl:w-64">
      <CompanionPicker />
      <div className="flex items-center gap-0.5 px-1">
        <Button
          icon={SquarePen}
          aria-label={t('sessions.newLabel')}
          onClick={() => newConversation(pair)}
          className="mr-1 flex-1 shadow-soft"
        >
          {t('sessions.new')}
        </Button>
        <IconButton icon={Search} label={t('common.searchConversations')} onClick={() => showOverlay('search')} />
        <IconButton icon={MessageCircleDashed} label={t('common.temporaryChat')} onClick={startTemporaryChat} />
      </div>
      <nav aria-label={t('sessions.list', { name })} className="relative min-h-0 flex-1 overflow-y-auto px-1 pb-4">
        <ConversationList key={slotOf(pair)} />
      </nav>
      <ChatModelDownloads />
    </aside>
  );
}
