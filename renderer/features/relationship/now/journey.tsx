import { Check, Heart, Lock, type LucideIcon, MessagesSquare, Moon } from 'lucide-react';
import type { RelationshipView } from '../../../../core/contract.ts';
import { clamp, floorOf, rankOf, TIER_WIDTH, TIERS } from '../../../../core/contract.ts';
import { tierName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { classes } from '../../../ui/classes.ts';
import { midSentence } from '../../../ui/format.ts';
import { Card, Section } from '../../../ui/page.tsx';
import { Figure } from '../figure.tsx';
import { TIER_MEANINGS } from '../words.ts';

type NextTier = NonNullable<RelationshipView['nextTier']>;

interface Hold {
  icon: LucideIcon;
  title: string;
  text: string;
  figures?: { term: string; now: number; needed: number };
}

function holdsOf(view: RelationshipView, next: NextTier): Hold[] {
  const holds: Record<NextTier['heldBy'][number], Hold> = {
    highestTier: {
      icon: Lock,
      title: t('relationship.journey.limit'),
      text: t('relationship.journey.limitAbout', { tier: tierName(view.settings.highestTier) }),
    },
    distress: {
      icon: Moon,
      title: t('relationship.journey.calmer'),
      text: t('relationship.journey.calmerAbout'),
    },
    familiarity: {
      icon: MessagesSquare,
      title: t('relationship.journey.time'),
      text: t('relationship.journey.timeAbout'),
      figures: { term: midSentence(t('common.familiarity')), now: view.rawFamiliarity, needed: next.familiarityNeeded },
    },
    affinity: {
      icon: Heart,
      title: t('relationship.journey.warmth'),
      text: t('relationship.journey.warmthAbout'),
      figures: { term: midSentence(t('common.affinity')), now: view.rawAffinity, needed: next.affinityNeeded },
    },
  };
  const resting = {
    icon: Moon,
    title: t('relationship.journey.newDay'),
    text: t('relationship.journey.newDayAbout'),
  };
  return [
    ...next.heldBy.map((cause) => holds[cause]),
    ...(view.restingToday && next.heldBy.includes('familiarity') ? [resting] : []),
  ];
}

function Path({ view: { trust, trustTier } }: { view: RelationshipView }) {
  return (
    <ol aria-label={t('relationship.journey.tiers')} className="grid grid-cols-4">
      {TIERS.map((tier) => {
        const [isHere, isBehind] = [tier === trustTier, rankOf(tier) < rankOf(trustTier)];
        return (
          <li key={tier} aria-current={isHere ? 'step' : undefined}>
            <div className="mb-2.5 flex items-center gap-1.5 pr-1.5">
              <span
                className={classes(
                  'grid size-5 shrink-0 place-items-center rounded-full',
                  isBehind && 'bg-glow text-raised',
                  isHere && 'border-6 border-accent ring-4 ring-glow/25',
                  !isBehind && !isHere && 'border-2',
                )}
              >
                {isBehind && <Check size={12} strokeWidth={3} />}
              </span>
              <span className="h-1.5 flex-1 overflow-hidden rounded-full bg-line">
                <span
                  className="block h-full rounded-full bg-glow transition-all duration-700"
                  style={{ width: `${100 * clamp((trust - floorOf(tier)) / TIER_WIDTH)}%` }}
                />
              </span>
            </div>
            <p className={classes('font-medium font-serif text-base', isHere && 'text-accent')}>{tierName(tier)}</p>
            <p className="pr-3 text-muted text-xs">{TIER_MEANINGS[tier]}</p>
          </li>
        );
      })}
    </ol>
  );
}

export function Journey({ view }: { view: RelationshipView }) {
  const next = view.nextTier;
  return (
    <Section
      title={t('relationship.journey.title')}
      description={t('relationship.journey.about')}
      actions={<Figure term={midSentence(t('common.trust'))} value={view.trust} />}
    >
      <Card className="flex flex-col gap-4">
        <Path view={view} />
        <div className="flex flex-col gap-2 border-t pt-4">
          {next ? (
            <h3 className="eyebrow">{t('relationship.journey.waiting', { tier: tierName(next.tier) })}</h3>
          ) : (
            <p className="text-muted">{t('relationship.journey.last')}</p>
          )}
          {(next ? holdsOf(view, next) : []).map(({ icon: Icon, title, text, figures }) => (
            <div key={title} className="flex gap-2.5">
              <Icon size={16} className="mt-0.5 shrink-0 text-accent" />
              <p>
                <span className="font-medium">{title}</span> <span className="text-muted">{text}</span>{' '}
                {figures && (
                  <>
                    <Figure term={figures.term} value={figures.now} />{' '}
                    <Figure term={t('relationship.term.needs')} value={figures.needed} />
                  </>
                )}
              </p>
            </div>
          ))}
        </div>
      </Card>
    </Section>
  );
}
