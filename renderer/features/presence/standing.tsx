import type { RelationshipView } from '../../../core/contract.ts';
import { floorOf, TIER_WIDTH, TIERS } from '../../../core/contract.ts';
import { affinityName, familiarityName, tierName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';
import { capitalise, formatDecimal, formatList } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { PanelCard } from './panel-card.tsx';

function wayForward({ nextTier, restingToday, settings }: RelationshipView): string {
  if (!nextTier) return t('presence.lastTier');
  const { tier, heldBy, familiarityNeeded, affinityNeeded } = nextTier;
  if (heldBy.includes('highestTier')) return t('presence.highestTier', { tier: tierName(settings.highestTier) });
  if (heldBy.includes('distress')) return t('presence.heldByDistress');
  const needs = [
    heldBy.includes('familiarity') && t('presence.needsTime', { value: formatDecimal(familiarityNeeded) }),
    heldBy.includes('affinity') && t('presence.needsWarmth', { value: formatDecimal(affinityNeeded) }),
  ].filter((need) => need !== false);
  const way = t('presence.takes', { tier: tierName(tier), needs: formatList(needs) });
  return restingToday && heldBy.includes('familiarity') ? `${way} ${t('presence.resting')}` : way;
}

function Dimension({ label, word, value, min }: { label: string; word: string; value: number; min?: -1 }) {
  return (
    <div className="flex flex-col gap-1.5 text-xs">
      <p className="flex gap-2">
        <span className="flex-1">{label}</span>
        <span className="font-medium">{capitalise(word)}</span>
        <span className="text-muted tabular-nums">{formatDecimal(value)}</span>
      </p>
      <Meter {...{ label, value, min }} />
    </div>
  );
}

export function Standing({ view }: { view: RelationshipView }) {
  return (
    <PanelCard
      title={t('common.trust')}
      aside={<p className="font-medium font-serif text-accent text-lg">{tierName(view.trustTier)}</p>}
    >
      <div className="grid grid-cols-4 gap-1">
        {TIERS.map((tier) => (
          <Meter
            key={tier}
            label={t('presence.through', { tier: tierName(tier) })}
            value={Math.min(1, Math.max(0, (view.trust - floorOf(tier)) / TIER_WIDTH))}
          />
        ))}
      </div>
      <p className="border-b pb-3 text-muted text-xs">{wayForward(view)}</p>
      <Dimension
        label={t('common.affinity')}
        word={affinityName(view.affinityDescriptor)}
        value={view.rawAffinity}
        min={-1}
      />
      <Dimension
        label={t('common.familiarity')}
        word={familiarityName(view.familiarityDescriptor)}
        value={view.rawFamiliarity}
      />
    </PanelCard>
  );
}
