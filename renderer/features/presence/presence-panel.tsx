import { X } from 'lucide-react';
import type { RelationshipView } from '../../../core/contract.ts';
import type { Loaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { Modal } from '../../ui/dialog.tsx';
import { Fold } from '../../ui/fold.tsx';
import { quote } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { outlookOf } from '../relationship/outlook.ts';
import { useConcern } from './concern.ts';
import { Feelings } from './feelings.tsx';
import { LivingFace } from './living-face.tsx';
import { PanelCard } from './panel-card.tsx';
import { closeOverlay, usePanel, usePanelStore } from './panel-store.ts';
import { feelingWords } from './presence-words.ts';
import { RecentMoments } from './recent-moments.tsx';
import { Standing } from './standing.tsx';

const LABEL = t('presence.title');

interface Props {
  relationship: Loaded<RelationshipView>;
  isThinking: boolean;
}

/** It stays open for someone who likes it so, but closes while they are in distress. */
function Numbers({ view, isConcerned }: { view: RelationshipView; isConcerned: boolean }) {
  const showsNumbers = usePanelStore((panel) => panel.showsNumbers);
  return (
    <div className="pt-1 [&>div>div:first-child]:justify-center">
      <Fold
        key={String(isConcerned)}
        label={t('presence.numbers')}
        startsOpen={showsNumbers && !isConcerned}
        onToggle={(isOpen) => usePanelStore.setState({ showsNumbers: isOpen })}
      >
        <div className="flex flex-col gap-2.5">
          <Feelings emotions={view.mood.emotions} />
          <Standing view={view} />
        </div>
      </Fold>
    </div>
  );
}

function Presence({ relationship: { data: view, error, reload }, isThinking }: Props) {
  const concern = useConcern(view);
  const feeling = view && feelingWords(view, concern);
  return (
    <div className="relative h-full overflow-y-auto">
      <div className="flex flex-col items-center bg-[radial-gradient(closest-side,var(--tw-gradient-from),transparent)] bg-size-[100%_15rem] bg-no-repeat from-glow/30 px-6 pt-11 pb-5 text-center">
        <LivingFace view={view} isThinking={isThinking} size={136} />
        <p className="mt-4 min-h-8 text-balance font-serif text-2xl">{feeling?.title}</p>
        <p className="mt-1 min-h-5 text-balance text-muted">{feeling?.line}</p>
      </div>
      <div className="flex flex-col gap-2.5 px-3 pb-3">
        {!view && <ErrorNotice error={error} onRetry={reload} />}
        {view && !concern && (
          <>
            <PanelCard title={t('presence.between')}>
              <p className="font-serif text-base italic leading-snug">{quote(outlookOf(view))}</p>
            </PanelCard>
            <RecentMoments />
          </>
        )}
        {view && concern !== 'help' && <Numbers view={view} isConcerned={concern !== undefined} />}
      </div>
    </div>
  );
}

function Overlay(props: Props) {
  return (
    <Modal label={LABEL} place="panel" onClose={closeOverlay}>
      <IconButton icon={X} label={t('common.close')} onClick={closeOverlay} className="absolute top-3 right-3 z-10" />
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
