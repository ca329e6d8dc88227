import type { RelationshipView } from '../../../core/contract.ts';
import { spriteFor } from '../../../core/contract.ts';
import { useCompanion } from '../../app/basics.ts';
import { Face } from '../../ui/face/face.tsx';
import { SpritePicture } from '../cards/sprite-picture.tsx';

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
  const label = view ? `${name}, feeling ${view.mood.label}` : name;
  const sprite = spriteFor(sprites, view && cap > 0 ? view.mood.leading : 'neutral');
  if (sprite) return <SpritePicture picture={sprite.picture} {...{ label, size }} />;
  return (
    <Face
      alive
      {...{ avatar, size }}
      mood={view?.mood}
      tier={view?.trustTier}
      intensityCap={cap}
      thinking={isThinking}
      label={label}
    />
  );
}
