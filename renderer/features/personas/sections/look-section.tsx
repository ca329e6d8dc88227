import { ImagePlus } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useRef } from 'react';
import { affectOf, FACES } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useAction } from '../../../client/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { capitalise } from '../../../ui/format.ts';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { Section } from '../../../ui/page.tsx';
import { SliderField } from '../../../ui/slider.tsx';
import type { Draft } from '../draft.ts';
import type { SectionProps } from './section-props.ts';

const MOODS = [{}, { joy: 0.7 }, { caring: 0.6 }, { sadness: 0.6 }, { annoyance: 0.6 }].map(affectOf);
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
    <>
      <Section title="Their face" description="It changes with their mood as you talk.">
        <ul
          aria-label="The face in five moods"
          className="flex justify-around rounded-3xl bg-accent-soft px-2 pt-5 pb-3.5"
        >
          {MOODS.map((mood) => (
            <li key={mood.label} className="flex flex-col items-center gap-1.5 text-accent text-xs">
              <Face {...{ avatar, mood, intensityCap }} size={68} tier="Friend" alive className="@2xl:size-24" />
              {capitalise(mood.label)}
            </li>
          ))}
        </ul>
        <RadioGroup.Root
          aria-label="Face"
          value={avatar.face}
          onValueChange={(chosen) => restyle({ face: FACES.find((face) => face === chosen) })}
          className="mb-2 grid grid-cols-6 gap-2"
        >
          {FACES.map((face) => (
            <RadioGroup.Item
              key={face}
              value={face}
              className="flex flex-col items-center gap-1 rounded-2xl border bg-raised py-2.5 text-muted text-xs transition hover:border-muted/50 aria-checked:border-accent aria-checked:font-medium aria-checked:text-ink aria-checked:ring-1 aria-checked:ring-accent"
            >
              <Face avatar={{ ...avatar, face, picture: null }} size={40} />
              {capitalise(face)}
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
        <SliderField
          label="Colour"
          term="hue"
          hint="The whole app takes it on while you talk to them."
          max={360}
          step={1}
          spectrum={SPECTRUM}
          value={avatar.hue}
          onChange={(hue) => restyle({ hue })}
        />
      </Section>
      <Section
        title="Or a picture"
        description="PNG, JPEG, GIF, WebP or AVIF, up to 20 MB. A ring around it follows their mood."
      >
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
        <div className="flex gap-2">
          <Button icon={ImagePlus} busy={uploading.pending} onClick={() => chooser.current?.click()}>
            {avatar.picture ? 'Choose another picture' : 'Choose a picture'}
          </Button>
          {avatar.picture && (
            <Button variant="ghost" onClick={() => restyle({ picture: null })}>
              Use the drawn face
            </Button>
          )}
        </div>
        <ErrorNotice error={problem === undefined ? undefined : { message: problem }} />
      </Section>
    </>
  );
}
