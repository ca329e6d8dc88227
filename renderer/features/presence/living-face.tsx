import type { RelationshipView } from '../../../core/contract.ts';
import { affectOf, spriteFor } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { moodName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';
import { Face } from '../../ui/face/face.tsx';
import { SpritePicture } from '../cards/sprite-picture.tsx';
import { useConcern } from './concern.ts';

/** Worn while the user is in distress, whatever joy is left from before. */
const CONCERNED = affectOf({ caring: 0.45, sadness: 0.4 });

/** The current companion's face, in their mood toward the current user. */
export function LivingFace({
  view,
  isThinking,
  size,
}: {
  view: RelationshipView | undefined;
  isThinking: boolean;
  size: number;
}) {
  const { name, avatar, sprites, intensityCap } = useCompanion();
  const cap = view?.settings.intensityCap ?? intensityCap;
  const mood = useConcern(view) ? CONCERNED : view?.mood;
  const label = mood ? t('presence.face', { name, mood: moodName(mood.leading) }) : name;
  const sprite = spriteFor(sprites, mood && cap > 0 ? mood.leading : 'neutral');
  if (sprite) return <SpritePicture picture={sprite.picture} {...{ label, size }} />;
  return (
    <Face
      alive
      {...{ avatar, size }}
      mood={mood}
      tier={view?.trustTier}
      intensityCap={cap}
      thinking={isThinking}
      label={label}
    />
  );
}
