import { MessageCircleDashed, PanelRight, X } from 'lucide-react';
import type { RelationshipView } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { capitalise } from '../../ui/format.ts';
import { Badge } from '../../ui/page.tsx';
import { LivingFace } from '../presence/living-face.tsx';
import { togglePanel, usePanel } from '../presence/panel-store.ts';
import { useSessions } from '../sessions/sessions-store.ts';

interface Props {
  view: RelationshipView | undefined;
  isThinking: boolean;
  isTemporary: boolean;
}

export function ChatHeader({ view, isThinking, isTemporary }: Props) {
  const { name, tagline } = useCompanion();
  const isDocked = usePanel() === 'docked';
  return (
    <header className="flex h-[4.5rem] shrink-0 items-center gap-3 pr-4 pl-6">
      {!isDocked && <LivingFace view={view} isThinking={isThinking} size={42} />}
      <div className="min-w-0 flex-1">
        <h1 className="truncate font-medium font-serif text-lg leading-6">{name}</h1>
        {isDocked && <p className="truncate text-muted text-xs">{tagline}</p>}
        {view && !isDocked && (
          <p className="truncate text-muted text-xs">
            {isThinking ? 'Thinking…' : capitalise(view.mood.label)} · {view.trustTier}
          </p>
        )}
      </div>
      {isTemporary && (
        <>
          <Badge accent>
            <MessageCircleDashed size={13} /> Temporary
          </Badge>
          <Button size="small" icon={X} onClick={() => useSessions.setState({ temporaryId: undefined })}>
            End chat
          </Button>
        </>
      )}
      <IconButton
        icon={PanelRight}
        label={isDocked ? 'Hide mood and trust' : 'Show mood and trust'}
        onClick={togglePanel}
      />
    </header>
  );
}
