import { HeartHandshake } from 'lucide-react';
import { FRICTION, RELATIONSHIP_RULES, tierOf } from '../../../core/contract.ts';
import { Badge } from '../../ui/page.tsx';
import { describeMoment } from '../presence/moment-words.ts';
import { type Effect, figure, Step, Sum } from './step.tsx';

/** Familiarity meets the friction of each band that it passes through, which need not be the tier's. */
function frictionBetween(before: number, after: number): string {
  const [from, to] = [FRICTION[tierOf(before)], FRICTION[tierOf(after)]];
  return from === to ? `${from} friction` : `${from} friction, then ${to} past the edge of the band`;
}

export function RelationshipChange({ effect }: { effect: Effect }) {
  const { relationship, stance, trust, tier, moments } = effect;
  const { repetition, strength, bonding, friction, affinity, familiarity } = relationship;
  const gain = `(${figure(familiarity.base)} for talking + ${figure(familiarity.resonance)} resonance + ${figure(familiarity.disclosure)} for opening up) × ${figure(bonding)} bonding`;
  return (
    <Step icon={HeartHandshake} title="How it moved the relationship">
      {(stance === 'confiding' || stance === 'venting') && effect.appraisal === 'empathic' && (
        <p>Confiding and venting never cost affinity.</p>
      )}
      {repetition > 0 && <p>You had said much the same lately, so it counted for less.</p>}
      <Sum label="Strength of the message" after={strength.total}>
        ({figure(strength.warmth)} warmth + {figure(strength.resonance)} resonance) × {figure(strength.freshness)}{' '}
        freshness{strength.mending ? ` + ${figure(strength.mending)} for apologising` : ''} −{' '}
        {figure(strength.hostility)} hostility
      </Sum>
      <Sum label="Affinity" {...affinity}>
        {figure(affinity.before)} + {RELATIONSHIP_RULES.affinityRate} × {figure(strength.total)} strength ×{' '}
        {figure(bonding)} bonding ÷ {friction} friction
        {Math.abs(affinity.after) === 1 && ' (it stays within −1 and 1)'}
      </Sum>
      <Sum label="Familiarity" before={familiarity.before} after={familiarity.after}>
        {figure(familiarity.before)} +{' '}
        {familiarity.heldByPace > 0
          ? `(${gain} − ${figure(familiarity.heldByPace)} over the day’s natural pace)`
          : gain}{' '}
        ÷ {frictionBetween(familiarity.before, familiarity.after)}
      </Sum>
      <Sum label={`Trust: ${tier}`} after={trust}>
        {trust < familiarity.after
          ? 'Familiarity, held back by affinity, by the highest tier that you set, or until a hard moment has passed.'
          : 'The same as familiarity, as nothing holds it back.'}
      </Sum>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {moments.map(describeMoment).map(({ icon: Icon, title }) => (
          <Badge key={title} accent>
            <Icon size={12} /> {title}
          </Badge>
        ))}
      </div>
    </Step>
  );
}
