import { ImagePlus } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useRef } from 'react';
import { affectOf, FACES } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useAction } from '../../../client/queries.ts';
import { moodName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { capitalise } from '../../../ui/format.ts';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { SliderField } from '../../../ui/slider.tsx';
import type { Draft } from '../draft.ts';
import type { SectionProps } from './section-props.ts';

const MOODS = [{ joy: 0.7 }, { caring: 0.6 }, { sadness: 0.6 }, { annoyance: 0.6 }].map(affectOf);
const SPECTRUM = 'linear-gradient(to right in oklch longer hue, oklch(0.8 0.11 0), oklch(0.8 0.11 360))';

export function LookSection({ draft: { avatar, intensityCap }, change, problemWith }: SectionProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const restyle = (changes: Partial<Draft['avatar']>) =>
    change((latest) => ({ avatar: { ...latest.avatar, ...changes } }));
  const uploading = useAction(async (file: File) => {
    const init = { body: await file.arrayBuffer(), headers: { 'content-type': 'application/octet-stream' } };
    restyle({ picture: (await unwrap(api.pictures.$post({}, { init }))).id });
  });
  const problem = uploading.error?.message ?? problemWith('avatar');
  return (
    <section aria-label={t('personas.look.title')} className="flex flex-col gap-3 rounded-3xl border bg-raised p-4">
      <div className="flex flex-col items-center gap-3 rounded-2xl bg-accent-soft pt-5 pb-3">
        <Face avatar={avatar} size={96} tier="Friend" alive className="@5xl:size-36" />
        <ul aria-label={t('personas.look.moods')} className="flex w-full justify-evenly">
          {MOODS.map((mood) => (
            <li key={mood.label} className="flex flex-col items-center gap-0.5 text-2xs text-accent">
              <Face {...{ avatar, mood, intensityCap }} size={36} tier="Friend" />
              {capitalise(moodName(mood.leading))}
            </li>
          ))}
        </ul>
      </div>
      <RadioGroup.Root
        aria-label={t('personas.field.face')}
        value={avatar.face}
        onValueChange={(chosen) => restyle({ face: FACES.find((face) => face === chosen) })}
        className="grid grid-cols-6 gap-1"
      >
        {FACES.map((face) => (
          <RadioGroup.Item
            key={face}
            value={face}
            aria-label={t(`personas.look.shape.${face}`)}
            data-tooltip={t(`personas.look.shape.${face}`)}
            className="grid aspect-square place-items-center rounded-xl transition hover:bg-wash aria-checked:bg-accent-soft aria-checked:ring-1 aria-checked:ring-accent"
          >
            <Face avatar={{ ...avatar, face, picture: null }} size={28} />
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <SliderField
        label={t('personas.field.colour')}
        hint={t('personas.look.colourHint')}
        max={360}
        step={1}
        spectrum={SPECTRUM}
        value={avatar.hue}
        onChange={(hue) => restyle({ hue })}
      />
      <input
        ref={chooser}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/gif,image/webp,image/avif"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void uploading.run(file);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
      <div className="flex flex-wrap gap-2">
        <Button size="small" icon={ImagePlus} busy={uploading.pending} onClick={() => chooser.current?.click()}>
          {avatar.picture ? t('personas.look.another') : t('personas.look.picture')}
        </Button>
        {avatar.picture && (
          <Button size="small" variant="ghost" onClick={() => restyle({ picture: null })}>
            {t('personas.look.drawn')}
          </Button>
        )}
      </div>
      <p className="-mt-1 text-muted text-xs">{t('personas.look.formats')}</p>
      <ErrorNotice error={problem === undefined ? undefined : { message: problem }} />
    </section>
  );
}
