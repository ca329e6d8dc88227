import { styleDirection } from './descriptors.ts';
import type { Correction } from './entries.ts';
import { tierOf } from './trust.ts';

const percent = (share: number) => `${Math.round(share * 100)}%`;

/** What a correction does, as a short instruction. */
export function describeCorrection(correction: Correction): string {
  switch (correction.kind) {
    case 'role':
      return `Take the role of ${correction.role}`;
    case 'trust':
      return `Set trust to ${percent(correction.trust)} (${tierOf(correction.trust)})`;
    case 'bonding':
      return `Set the bonding coefficient to ${correction.bonding.toFixed(2)}`;
    case 'bondingShift':
      return `${correction.by < 0 ? 'Lower' : 'Raise'} the bonding coefficient by ${Math.abs(correction.by).toFixed(2)}`;
    case 'pace':
      return `Turn natural pace ${correction.naturalPace ? 'on' : 'off'}`;
    case 'highestTier':
      return `Go no further than ${correction.highestTier}`;
    case 'appraisal':
      return correction.appraisal === 'mirror' ? 'Mirror your feelings' : 'Respond to your feelings with empathy';
    case 'intensityCap':
      return correction.intensityCap === null
        ? 'Show feelings as strongly as the persona does'
        : `Show feelings up to ${percent(correction.intensityCap)}`;
    case 'styleShift':
      return `Be a little ${styleDirection(correction.axis, correction.by)}`;
    case 'clearMood':
      return 'Clear the mood';
    case 'startOver':
      return 'Start the relationship over';
  }
}
