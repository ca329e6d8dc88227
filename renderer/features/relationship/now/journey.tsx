import { Check, Heart, Lock, type LucideIcon, MessagesSquare, Moon } from 'lucide-react';
import type { RelationshipView } from '../../../../core/contract.ts';
import { clamp, floorOf, rankOf, TIER_WIDTH, TIERS } from '../../../../core/contract.ts';
import { classes } from '../../../ui/classes.ts';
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
      title: 'Your own limit.',
      text: `You chose to go no further than ${view.settings.highestTier}. You can change that under Adjust.`,
    },
    distress: {
      icon: Moon,
      title: 'A calmer moment.',
      text: 'You have already earned it. It will show once things are a little easier.',
    },
    familiarity: {
      icon: MessagesSquare,
      title: 'More time together.',
      text: 'Every message adds a little, and telling them about yourself adds more.',
      figures: { term: 'familiarity', now: view.rawFamiliarity, needed: next.familiarityNeeded },
    },
    affinity: {
      icon: Heart,
      title: 'More warmth between you.',
      text: 'Time alone will not do it. Thanks, kind words and an apology after a quarrel all count.',
      figures: { term: 'affinity', now: view.rawAffinity, needed: next.affinityNeeded },
    },
  };
  const resting = {
    icon: Moon,
    title: 'A new day.',
    text: 'At a natural pace, familiarity has grown all it can today. Talk as much as you like.',
  };
  return [
    ...next.heldBy.map((cause) => holds[cause]),
    ...(view.restingToday && next.heldBy.includes('familiarity') ? [resting] : []),
  ];
}

function Path({ view: { trust, trustTier } }: { view: RelationshipView }) {
  return (
    <ol aria-label="Tiers" className="grid grid-cols-4">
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
            <p className={classes('font-medium font-serif text-base', isHere && 'text-accent')}>{tier}</p>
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
      title="How far you have come"
      description="Trust sets how openly they talk. Time away never costs any."
      actions={<Figure term="trust" value={view.trust} />}
    >
      <Card className="flex flex-col gap-4">
        <Path view={view} />
        <div className="flex flex-col gap-2 border-t pt-4">
          {next ? (
            <h3 className="eyebrow">What {next.tier} is waiting for</h3>
          ) : (
            <p className="text-muted">This is the last tier. Nothing is held back, and there is nothing to keep up.</p>
          )}
          {(next ? holdsOf(view, next) : []).map(({ icon: Icon, title, text, figures }) => (
            <div key={title} className="flex gap-2.5">
              <Icon size={16} className="mt-0.5 shrink-0 text-accent" />
              <p>
                <span className="font-medium">{title}</span> <span className="text-muted">{text}</span>{' '}
                {figures && (
                  <>
                    <Figure term={figures.term} value={figures.now} /> <Figure term="needs" value={figures.needed} />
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
