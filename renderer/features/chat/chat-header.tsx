import { MessageCircleDashed, PanelRight, SlidersHorizontal, X } from 'lucide-react';
import type { RelationshipView } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { showOverlay } from '../../app/overlay-store.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Badge } from '../../ui/page.tsx';
import { useConcern } from '../presence/concern.ts';
import { LivingFace } from '../presence/living-face.tsx';
import { togglePanel, usePanel } from '../presence/panel-store.ts';
import { feelingWords, standingWords } from '../presence/presence-words.ts';
import { useSessions } from '../sessions/sessions-store.ts';

interface Props {
  view: RelationshipView | undefined;
  isThinking: boolean;
  isTemporary: boolean;
}

export function ChatHeader({ view, isThinking, isTemporary }: Props) {
  const { name, tagline } = useCompanion();
  const isDocked = usePanel() === 'docked';
  const concern = useConcern(view);
  return (
    <header className="flex h-[4.5rem] shrink-0 items-center gap-3 pr-4 pl-6">
      {!isDocked && <LivingFace view={view} isThinking={isThinking} size={42} />}
      <div className="min-w-0 flex-1">
        <h1 className="truncate font-medium font-serif text-lg leading-6">{name}</h1>
        {isDocked && <p className="truncate text-muted text-xs">{tagline}</p>}
        {view && !isDocked && (
          <p className="truncate text-muted text-xs">
            {isThinking ? t('chat.thinkingNow') : feelingWords(view, concern).title}
            {!concern && ` · ${standingWords(view)}`}
          </p>
        )}
      </div>
      {isTemporary && (
        <>
          <Badge accent>
            <MessageCircleDashed size={13} /> {t('chat.temporary.badge')}
          </Badge>
          <Button size="small" icon={X} onClick={() => useSessions.setState({ temporaryId: undefined })}>
            {t('chat.temporary.end')}
          </Button>
        </>
      )}
      <IconButton
        icon={SlidersHorizontal}
        label={t('chat.replySettings')}
        className="-mr-2"
        onClick={() => showOverlay('reply-settings')}
      />
      <IconButton
        icon={PanelRight}
        label={isDocked ? t('chat.hidePanel') : t('chat.showPanel')}
        onClick={togglePanel}
      />
    </header>
  );
}
