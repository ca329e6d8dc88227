import { HeartHandshake } from 'lucide-react';
import { FRICTION, RELATIONSHIP_RULES, tierOf } from '../../../core/contract.ts';
import { tierName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';
import { Badge } from '../../ui/page.tsx';
import { describeMoment } from '../presence/moment-words.ts';
import { type Effect, figure, Step, Sum } from './step.tsx';

/** Familiarity meets the friction of each band that it passes through, which need not be the tier's. */
function frictionBetween(before: number, after: number): string {
  const [from, to] = [figure(FRICTION[tierOf(before)]), figure(FRICTION[tierOf(after)])];
  return from === to
    ? t('explain.relationship.friction', { friction: from })
    : t('explain.relationship.frictions', { first: from, second: to });
}

export function RelationshipChange({ effect }: { effect: Effect }) {
  const { relationship, stance, trust, tier, moments } = effect;
  const { repetition, strength, bonding, friction, affinity, familiarity } = relationship;
  const gain = t('explain.relationship.gain', {
    base: figure(familiarity.base),
    resonance: figure(familiarity.resonance),
    disclosure: figure(familiarity.disclosure),
    bonding: figure(bonding),
  });
  return (
    <Step icon={HeartHandshake} title={t('explain.relationship.title')}>
      {(stance === 'confiding' || stance === 'venting') && effect.appraisal === 'empathic' && (
        <p>{t('explain.relationship.unearned')}</p>
      )}
      {repetition > 0 && <p>{t('explain.relationship.repeated')}</p>}
      <Sum label={t('explain.relationship.strength')} after={strength.total}>
        {t('explain.relationship.strengthSum', {
          warmth: figure(strength.warmth),
          resonance: figure(strength.resonance),
          freshness: figure(strength.freshness),
          mending: strength.mending
            ? ` ${t('explain.relationship.mending', { mending: figure(strength.mending) })}`
            : '',
          hostility: figure(strength.hostility),
        })}
      </Sum>
      <Sum label={t('common.affinity')} {...affinity}>
        {t('explain.relationship.affinitySum', {
          before: figure(affinity.before),
          rate: figure(RELATIONSHIP_RULES.affinityRate),
          strength: figure(strength.total),
          bonding: figure(bonding),
          friction: figure(friction),
        })}
        {Math.abs(affinity.after) === 1 && ` ${t('explain.relationship.clamped')}`}
      </Sum>
      <Sum label={t('common.familiarity')} before={familiarity.before} after={familiarity.after}>
        {figure(familiarity.before)} +{' '}
        {familiarity.heldByPace > 0
          ? t('explain.relationship.paced', { gain, held: figure(familiarity.heldByPace) })
          : gain}{' '}
        ÷ {frictionBetween(familiarity.before, familiarity.after)}
      </Sum>
      <Sum label={t('explain.relationship.trust', { tier: tierName(tier) })} after={trust}>
        {trust < familiarity.after ? t('explain.relationship.trustHeld') : t('explain.relationship.trustFree')}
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
