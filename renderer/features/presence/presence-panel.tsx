import { X } from 'lucide-react';
import type { RelationshipView } from '../../../core/contract.ts';
import type { Loaded } from '../../client/queries.ts';
import { IconButton } from '../../ui/button.tsx';
import { Modal } from '../../ui/dialog.tsx';
import { capitalise } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Feelings } from './feelings.tsx';
import { LivingFace } from './living-face.tsx';
import { closeOverlay, usePanel } from './panel-store.ts';
import { RecentMoments } from './recent-moments.tsx';
import { Standing } from './standing.tsx';

const LABEL = 'Mood and trust';

interface Props {
  relationship: Loaded<RelationshipView>;
  isThinking: boolean;
}

function Presence({ relationship: { data: view, error, reload }, isThinking }: Props) {
  return (
    <div className="relative h-full overflow-y-auto">
      <div className="flex flex-col items-center bg-[radial-gradient(closest-side,var(--tw-gradient-from),transparent)] bg-size-[100%_15rem] bg-no-repeat from-glow/30 px-6 pt-11 pb-5 text-center">
        <LivingFace view={view} isThinking={isThinking} size={136} />
        <p className="mt-4 h-8 font-serif text-2xl">{view && capitalise(view.mood.label)}</p>
        {view && <p className="mt-1 text-balance font-serif text-muted italic leading-snug">“{view.outlook}”</p>}
      </div>
      <div className="flex flex-col gap-2.5 px-3 pb-3">
        {view ? (
          <>
            <Feelings emotions={view.mood.emotions} />
            <Standing view={view} />
            <RecentMoments />
          </>
        ) : (
          <ErrorNotice error={error} onRetry={reload} />
        )}
      </div>
    </div>
  );
}

function Overlay(props: Props) {
  return (
    <Modal label={LABEL} place="panel" onClose={closeOverlay}>
      <IconButton icon={X} label="Close" onClick={closeOverlay} className="absolute top-3 right-3 z-10" />
      <Presence {...props} />
    </Modal>
  );
}

export function PresencePanel(props: Props) {
  const place = usePanel();
  if (place === 'hidden') return null;
  if (place === 'overlaid') return <Overlay {...props} />;
  return (
    <aside aria-label={LABEL} className="w-[19rem] shrink-0 animate-appear border-l bg-canvas/40">
      <Presence {...props} />
    </aside>
  );
}
