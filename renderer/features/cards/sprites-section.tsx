import { ImagePlus, X } from 'lucide-react';
import { useRef } from 'react';
import { CARD_LIMITS, EMOTIONS, emotionOfSprite, type Sprite } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { emotionName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { SelectField } from '../../ui/field.tsx';
import { capitalise } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import type { SectionProps } from '../personas/sections/section-props.ts';
import { SpritePicture } from './sprite-picture.tsx';

const UNUSED = 'unused';
const FEELINGS = [
  { value: UNUSED, label: t('cards.sprites.unused') },
  ...EMOTIONS.map((value) => ({ value, label: capitalise(emotionName(value)) })),
];

async function upload(file: File): Promise<Sprite> {
  const { id } = await unwrap(api.pictures.$post({}, { init: { body: await file.arrayBuffer() } }));
  return {
    name:
      file.name
        .replace(/\.\w+$/, '')
        .trim()
        .slice(-CARD_LIMITS.nameLength) || UNUSED,
    picture: id,
  };
}

export function SpritesSection({ draft: { sprites }, change, problemWith }: SectionProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const adding = useAction(async (files: File[]) => {
    for (const file of files) {
      const sprite = await upload(file);
      change((latest) => ({ sprites: [...latest.sprites, sprite] }));
    }
  });
  const add = (
    <Button icon={ImagePlus} busy={adding.pending} onClick={() => chooser.current?.click()}>
      {t('cards.sprites.add')}
    </Button>
  );
  const problem = adding.error?.message ?? problemWith('sprites');
  return (
    <>
      <input
        ref={chooser}
        hidden
        multiple
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          void adding.run([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <ErrorNotice error={problem === undefined ? undefined : { message: problem }} />
      {sprites.length === 0 ? (
        <Section title={t('cards.sprites.title')} actions={add}>
          <p className="-mt-2 text-muted">{t('cards.sprites.none')}</p>
        </Section>
      ) : (
        <Section title={t('cards.sprites.title')} description={t('cards.sprites.about')} actions={add}>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] gap-3">
            {[...sprites.entries()].map(([index, sprite]) => (
              <li
                key={index}
                className="relative flex flex-col gap-2 rounded-2xl border bg-raised p-3 [&>img]:self-center"
              >
                <SpritePicture picture={sprite.picture} label={sprite.name} size={104} />
                <SelectField
                  label={t('cards.sprites.item', { number: index + 1 })}
                  options={FEELINGS}
                  value={emotionOfSprite(sprite.name) ?? UNUSED}
                  onChange={(name) => change({ sprites: sprites.with(index, { ...sprite, name }) })}
                />
                <IconButton
                  icon={X}
                  size="small"
                  label={t('cards.sprites.remove', { number: index + 1 })}
                  className="absolute top-1 right-1"
                  onClick={() => change({ sprites: sprites.toSpliced(index, 1) })}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
