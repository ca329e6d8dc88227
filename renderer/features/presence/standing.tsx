import type { RelationshipView } from '../../../core/contract.ts';
import { floorOf, TIER_WIDTH, TIERS } from '../../../core/contract.ts';
import { capitalise } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { PanelCard } from './panel-card.tsx';

function wayForward({ nextTier, restingToday, settings }: RelationshipView): string {
  if (!nextTier) return 'There is no closer tier than this.';
  const { tier, heldBy, familiarityNeeded, affinityNeeded } = nextTier;
  if (heldBy.includes('highestTier')) return `You have set ${settings.highestTier} as the highest tier.`;
  if (heldBy.includes('distress')) return 'Nothing here needs your attention right now.';
  const needs = [
    heldBy.includes('familiarity') && `more time together (familiarity ${familiarityNeeded.toFixed(2)})`,
    heldBy.includes('affinity') && `more warmth (affinity ${affinityNeeded.toFixed(2)})`,
  ].filter(Boolean);
  const resting = restingToday && heldBy.includes('familiarity') ? ' Familiarity has grown all it can today.' : '';
  return `${tier} takes ${needs.join(' and ')}.${resting}`;
}

function Dimension({ label, word, value, min }: { label: string; word: string; value: number; min?: -1 }) {
  return (
    <div className="flex flex-col gap-1.5 text-xs">
      <p className="flex gap-2">
        <span className="flex-1">{label}</span>
        <span className="font-medium">{capitalise(word)}</span>
        <span className="text-muted tabular-nums">{value.toFixed(2)}</span>
      </p>
      <Meter {...{ label, value, min }} />
    </div>
  );
}

export function Standing({ view }: { view: RelationshipView }) {
  return (
    <PanelCard title="Trust" aside={<p className="font-medium font-serif text-accent text-lg">{view.trustTier}</p>}>
      <div className="grid grid-cols-4 gap-1">
        {TIERS.map((tier) => (
          <Meter
            key={tier}
            label={`Through ${tier}`}
            value={Math.min(1, Math.max(0, (view.trust - floorOf(tier)) / TIER_WIDTH))}
          />
        ))}
      </div>
      <p className="border-b pb-3 text-muted text-xs">{wayForward(view)}</p>
      <Dimension label="Affinity" word={view.affinityDescriptor} value={view.rawAffinity} min={-1} />
      <Dimension label="Familiarity" word={view.familiarityDescriptor} value={view.rawFamiliarity} />
    </PanelCard>
  );
}
