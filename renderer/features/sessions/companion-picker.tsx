import { switchCompanion, useBasics, useCompanion } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { withHue } from '../../ui/classes.ts';
import { Face } from '../../ui/face/face.tsx';
import { toastError } from '../../ui/toast.tsx';

export function CompanionPicker() {
  const identities = useBasics((basics) => basics.identities);
  const current = useCompanion();
  return (
    <div className="grid max-h-40 shrink-0 grid-cols-4 gap-1 overflow-y-auto p-1">
      {identities.map(({ key, name, avatar }) => (
        <button
          key={key}
          data-tooltip={name}
          type="button"
          aria-label={t('common.talkTo', { name })}
          aria-pressed={key === current.key}
          onClick={() => switchCompanion(key).catch(toastError)}
          style={withHue(avatar.hue)}
          className="group grid h-13 place-items-center rounded-2xl transition hover:bg-wash aria-pressed:bg-raised aria-pressed:shadow-soft aria-pressed:ring-1 aria-pressed:ring-glow/60"
        >
          <Face
            avatar={avatar}
            size={38}
            className="scale-90 transition group-hover:scale-100 group-aria-pressed:scale-100"
          />
        </button>
      ))}
    </div>
  );
}
