import { PenLine } from 'lucide-react';
import { flushSync } from 'react-dom';
import type { RelationshipView } from '../../../../core/contract.ts';
import { useCompanion } from '../../../app/basics.ts';
import { navigate } from '../../../app/navigation.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { formatDay, quote } from '../../../ui/format.ts';
import { ProposalCard } from '../../chat/proposal-card.tsx';
import { outlookOf } from '../outlook.ts';
import { Dimensions } from './dimensions.tsx';
import { Journey } from './journey.tsx';
import { Mood } from './mood.tsx';

/** The button goes with its tab, so focus moves on to the first correction. */
function openCorrections(): void {
  flushSync(() => navigate('relationship', 'settings'));
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[role="tabpanel"] [role="slider"]')?.focus());
}

function historyLine({ totalInteractions: count, lastInteractionAt }: RelationshipView): string {
  if (lastInteractionAt === null) return t('relationship.sayHello');
  return t('relationship.historyLine', { count, day: formatDay(lastInteractionAt) });
}

export function NowTab({ view }: { view: RelationshipView }) {
  const { avatar, intensityCap } = useCompanion();
  return (
    <>
      <div className="flex flex-col gap-3 [&>section]:m-0">
        <section
          aria-label={t('relationship.howSeen')}
          className="flex items-center @2xl:gap-8 gap-5 rounded-3xl bg-accent-soft @2xl:p-8 p-5"
        >
          <Face
            avatar={avatar}
            mood={view.mood}
            tier={view.trustTier}
            intensityCap={view.settings.intensityCap ?? intensityCap}
            size={88}
            alive
            className="@2xl:size-32"
          />
          <div className="min-w-0 flex-1">
            <blockquote className="wrap-anywhere text-pretty font-serif @2xl:text-2xl text-lg leading-snug">
              {quote(outlookOf(view))}
            </blockquote>
            <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2">
              <Button size="small" icon={PenLine} onClick={openCorrections}>
                {t('relationship.notRight')}
              </Button>
              <p className="text-muted text-xs">{historyLine(view)}</p>
            </div>
          </div>
        </section>
        {view.proposals.map((proposal) => (
          <ProposalCard key={proposal.id} proposal={proposal} />
        ))}
      </div>
      <Journey view={view} />
      <Mood mood={view.mood} />
      <Dimensions view={view} />
    </>
  );
}
