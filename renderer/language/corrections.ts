import { type Correction, type ProposalView, tierOf } from '../../core/contract.ts';
import { formatDecimal, formatPercent } from '../ui/format.ts';
import { roleName, styleDirection, tierName } from './terms.ts';
import { t } from './words.ts';

/** What a correction of the relationship does, as a short instruction. */
export function describeCorrection(correction: Correction): string {
  switch (correction.kind) {
    case 'role':
      return t('corrections.role', { role: roleName(correction.role) });
    case 'trust':
      return t('corrections.trust', {
        share: formatPercent(correction.trust),
        tier: tierName(tierOf(correction.trust)),
      });
    case 'bonding':
      return t('corrections.bonding', { value: formatDecimal(correction.bonding) });
    case 'bondingShift': {
      const value = formatDecimal(Math.abs(correction.by));
      return t(correction.by < 0 ? 'corrections.lowerBonding' : 'corrections.raiseBonding', { value });
    }
    case 'pace':
      return t(correction.naturalPace ? 'corrections.paceOn' : 'corrections.paceOff');
    case 'highestTier':
      return t('corrections.highestTier', { tier: tierName(correction.highestTier) });
    case 'appraisal':
      return t(correction.appraisal === 'mirror' ? 'corrections.mirror' : 'corrections.empathy');
    case 'intensityCap':
      return correction.intensityCap === null
        ? t('corrections.noCap')
        : t('corrections.cap', { share: formatPercent(correction.intensityCap) });
    case 'styleShift':
      return t('corrections.style', { direction: styleDirection(correction.axis, correction.by) });
    case 'styleReset':
      return t('relationship.adapted.resetWhat', { axis: t(`terms.axis.${correction.axis}`) });
    case 'clearMood':
    case 'startOver':
      return t(`corrections.${correction.kind}`);
  }
}

/** A proposal answers a request in a message, or else a pattern in many, of which each style has one. */
export function reasonForProposal({ correction, messageId, reason }: ProposalView): string {
  if (correction.kind === 'role') return t('corrections.askedRole', { role: roleName(correction.role) });
  if (correction.kind !== 'styleShift') return reason;
  return messageId
    ? t('corrections.askedStyle', { direction: styleDirection(correction.axis, correction.by) })
    : t(`corrections.noticed.${correction.axis}`);
}
