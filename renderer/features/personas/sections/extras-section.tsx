import { Plus, X } from 'lucide-react';
import { CARD_LIMITS } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TextArea, TextField } from '../../../ui/field.tsx';
import { Section } from '../../../ui/page.tsx';
import { TagField } from '../../../ui/tag-field.tsx';
import { SpritesSection } from '../../cards/sprites-section.tsx';
import { MACROS } from '../macros.ts';
import type { SectionProps } from './section-props.ts';
import { textFields } from './text-fields.ts';

const LISTS = {
  starters: { words: 'personas.starters', most: 6, Text: TextField },
  alternateGreetings: { words: 'personas.greetings', most: CARD_LIMITS.greetings, Text: TextArea },
} as const;

function TextList({ field, draft, change, problemWith }: SectionProps & { field: keyof typeof LISTS }) {
  const { words, most, Text } = LISTS[field];
  const texts = draft[field];
  const paths = texts.map((_, index) => `${field}.${index}`);
  return (
    <>
      {paths.map((path, index) => (
        <div key={path} className="grid grid-cols-[1fr_auto] gap-1">
          <Text
            label={t(`${words}.item`, { number: index + 1 })}
            autoFocus={texts[index] === ''}
            value={texts[index] ?? ''}
            error={problemWith(path)}
            onChange={(text) => change({ [field]: texts.with(index, text) })}
          />
          <IconButton
            icon={X}
            label={t(`${words}.remove`, { number: index + 1 })}
            className="mt-6.5"
            onClick={() => change({ [field]: texts.toSpliced(index, 1) })}
          />
        </div>
      ))}
      {texts.length < most && (
        <Button size="small" icon={Plus} className="self-start" onClick={() => change({ [field]: [...texts, ''] })}>
          {t(`${words}.add`)}
        </Button>
      )}
    </>
  );
}

export function ExtrasSection(props: SectionProps) {
  const { card, editCard, own, ofCard } = textFields(props);
  return (
    <>
      <div className="grid @xl:grid-cols-[3fr_2fr] gap-4">
        <TextField {...own('tagline')} hint={t('personas.extras.taglineHint')} />
        <TextField {...ofCard('nickname', t('personas.extras.nickname'), t('personas.extras.nicknameHint', MACROS))} />
      </div>
      <Section title={t('personas.starters.title')} description={t('personas.starters.about')}>
        <TextList {...props} field="starters" />
      </Section>
      <Section title={t('personas.greetings.title')} description={t('personas.greetings.about')}>
        <TextList {...props} field="alternateGreetings" />
      </Section>
      <SpritesSection {...props} />
      <Section title={t('personas.extras.instructions')} description={t('personas.extras.instructionsAbout')}>
        <TextArea {...ofCard('systemPrompt', t('personas.extras.system'), t('personas.extras.systemHint', MACROS))} />
        <TextArea
          {...ofCard('postHistoryInstructions', t('personas.extras.postHistory'), t('personas.extras.postHistoryHint'))}
        />
        <TextArea {...ofCard('characterNote', t('personas.extras.note'), t('personas.extras.noteHint'))} />
      </Section>
      <Section title={t('personas.extras.sharing')} description={t('personas.extras.sharingAbout')}>
        <div className="grid @xl:grid-cols-2 gap-4">
          <TextField {...ofCard('creator', t('personas.extras.creator'))} />
          <TextField {...ofCard('characterVersion', t('personas.extras.cardVersion'))} />
        </div>
        <TextArea {...ofCard('creatorNotes', t('personas.extras.creatorNotes'))} />
        <TagField
          label={t('personas.tags')}
          placeholder={t('personas.addTag')}
          tags={card.tags}
          error={props.problemWith('card.tags')}
          onChange={(tags) => editCard({ tags })}
        />
      </Section>
    </>
  );
}
