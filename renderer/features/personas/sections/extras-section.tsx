import { Plus, X } from 'lucide-react';
import { CARD_LIMITS } from '../../../../core/contract.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TextArea, TextField } from '../../../ui/field.tsx';
import { capitalise } from '../../../ui/format.ts';
import { Section } from '../../../ui/page.tsx';
import { TagField } from '../../../ui/tag-field.tsx';
import { SpritesSection } from '../../cards/sprites-section.tsx';
import type { SectionProps } from './section-props.ts';
import { textFields } from './text-fields.ts';

const LISTS = {
  starters: { item: 'starter', add: 'Add a starter', most: 6, Text: TextField },
  alternateGreetings: { item: 'other greeting', add: 'Add a greeting', most: CARD_LIMITS.greetings, Text: TextArea },
};

function TextList({ field, draft, change, problemWith }: SectionProps & { field: keyof typeof LISTS }) {
  const { item, add, most, Text } = LISTS[field];
  const texts = draft[field];
  const paths = texts.map((_, index) => `${field}.${index}`);
  return (
    <>
      {paths.map((path, index) => (
        <div key={path} className="grid grid-cols-[1fr_auto] gap-1">
          <Text
            label={`${capitalise(item)} ${index + 1}`}
            autoFocus={texts[index] === ''}
            value={texts[index] ?? ''}
            error={problemWith(path)}
            onChange={(text) => change({ [field]: texts.with(index, text) })}
          />
          <IconButton
            icon={X}
            label={`Remove ${item} ${index + 1}`}
            className="mt-6.5"
            onClick={() => change({ [field]: texts.toSpliced(index, 1) })}
          />
        </div>
      ))}
      {texts.length < most && (
        <Button size="small" icon={Plus} className="self-start" onClick={() => change({ [field]: [...texts, ''] })}>
          {add}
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
        <TextField {...own('tagline')} hint="One line, for lists. The model never sees it." />
        <TextField {...ofCard('nickname', 'Nickname', 'Stands for {{char}} instead of the name.')} />
      </div>
      <Section title="Starters" description="A new chat offers these as things that you can say in one click.">
        <TextList {...props} field="starters" />
      </Section>
      <Section title="Other greetings" description="A new chat offers these as other versions of its first message.">
        <TextList {...props} field="alternateGreetings" />
      </Section>
      <SpritesSection {...props} />
      <Section title="Instructions" description="For fine control. Rapport’s care rules hold whatever these say.">
        <TextArea
          {...ofCard('systemPrompt', 'System prompt', 'Replaces Rapport’s opening line. {{original}} keeps it.')}
        />
        <TextArea
          {...ofCard(
            'postHistoryInstructions',
            'Post-history instructions',
            'Sent with your latest message, where they weigh most.',
          )}
        />
        <TextArea {...ofCard('characterNote', 'Character’s note', 'A reminder that is sent in the same place.')} />
      </Section>
      <Section title="For sharing" description="For people who get their card. The model never sees this.">
        <div className="grid @xl:grid-cols-2 gap-4">
          <TextField {...ofCard('creator', 'Creator')} />
          <TextField {...ofCard('characterVersion', 'Card version')} />
        </div>
        <TextArea {...ofCard('creatorNotes', 'Creator’s notes')} />
        <TagField
          label="Tags"
          placeholder="Add a tag"
          tags={card.tags}
          error={props.problemWith('card.tags')}
          onChange={(tags) => editCard({ tags })}
        />
      </Section>
    </>
  );
}
