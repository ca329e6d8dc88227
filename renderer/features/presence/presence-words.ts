import type { RelationshipView, Tier } from '../../../core/contract.ts';
import { strongest } from '../../../core/contract.ts';
import { moodName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';
import type { Concern } from './concern.ts';

const STRONG_FROM = 0.6;
const WORTH_NAMING_FROM = 0.1;
/** A grumble stirs less than this, and is no cause for worry. */
const WORRIED_FROM = 0.4;

const STANDING: Record<Tier, string> = {
  Stranger: t('presence.standing.stranger'),
  Associate: t('presence.standing.associate'),
  Friend: t('presence.standing.friend'),
  Confidant: t('presence.standing.confidant'),
};

export function standingWords({ trustTier, rawAffinity }: RelationshipView): string {
  return rawAffinity < -0.1 ? t('presence.standing.distant') : STANDING[trustTier];
}

/** How the companion feels: a few words, and a sentence to go under them. */
export function feelingWords({ mood }: RelationshipView, concern: Concern): { title: string; line: string } {
  if (concern === 'help') return { title: t('presence.worried'), line: t('presence.worriedLine') };
  if (concern) {
    const title = mood.emotions.caring >= WORRIED_FROM ? t('presence.worried') : t('presence.here');
    return { title, line: t('presence.hereLine') };
  }
  if (mood.leading === 'neutral') return { title: t('presence.calm'), line: t('presence.ready') };
  const second = strongest(mood.emotions).find(
    ([emotion, score]) => emotion !== mood.leading && emotion !== 'neutral' && score >= WORTH_NAMING_FROM,
  );
  return {
    title: t(mood.intensity >= STRONG_FROM ? 'presence.feelingVery' : 'presence.feeling', {
      mood: moodName(mood.leading),
    }),
    line: second ? t('presence.alsoFeeling', { mood: moodName(second[0]) }) : '',
  };
}
