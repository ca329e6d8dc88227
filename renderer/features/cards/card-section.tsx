import { Plus, X } from 'lucide-react';
import { CARD_LIMITS, type Card, cardSchema } from '../../../core/contract.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextArea, TextField } from '../../ui/field.tsx';
import { Section } from '../../ui/page.tsx';
import { TagField } from '../../ui/tag-field.tsx';
import type { SectionProps } from '../personas/sections/section-props.ts';

type TextName = Exclude<keyof Card, 'tags' | 'unknownFields'>;

const BLANK_CARD = cardSchema.parse({});

function AlternateGreetings({ draft: { alternateGreetings: greetings }, change, problemWith }: SectionProps) {
  const paths = greetings.map((_, index) => `alternateGreetings.${index}`);
  const replace = (alternateGreetings: string[]) => change({ alternateGreetings });
  return (
    <Section title="Other greetings" description="A new chat offers these as other versions of its first message.">
      {paths.map((path, index) => (
        <div key={path} className="grid grid-cols-[1fr_auto] gap-1">
          <TextArea
            label={`Other greeting ${index + 1}`}
            value={greetings[index] ?? ''}
            error={problemWith(path)}
            onChange={(text) => replace(greetings.with(index, text))}
          />
          <IconButton
            icon={X}
            label={`Remove other greeting ${index + 1}`}
            className="mt-6.5"
            onClick={() => replace(greetings.toSpliced(index, 1))}
          />
        </div>
      ))}
      {greetings.length < CARD_LIMITS.greetings && (
        <Button size="small" icon={Plus} className="self-start" onClick={() => replace([...greetings, ''])}>
          Add a greeting
        </Button>
      )}
    </Section>
  );
}

export function CardSection(props: SectionProps) {
  const { draft, before, change, problemWith } = props;
  const card = draft.card ?? BLANK_CARD;
  const edit = (changes: Partial<Card>) => {
    const edited = { ...card, ...changes };
    const isBlank = Object.values(edited).every(({ length }) => length === 0);
    change({ card: isBlank && !before.card ? null : edited });
  };
  const text = (name: TextName, label: string, hint?: string) => ({
    ...{ label, hint },
    value: card[name],
    error: problemWith(`card.${name}`),
    onChange: (value: string) => edit({ [name]: value }),
  });
  return (
    <>
      <Section
        title="Character card"
        description="The model reads this before every reply. {{char}} stands for their name, and {{user}} for yours."
      >
        <TextArea {...text('description', 'Description', 'Who they are, how they look, where they come from.')} />
        <TextArea {...text('personality', 'Personality', 'Their nature in a few words.')} />
        <TextArea {...text('scenario', 'Scenario', 'Where you both are, and why.')} />
        <TextArea
          {...text('exampleDialogue', 'Example dialogue', 'Samples of their voice. Begin each with <START>.')}
        />
        <TextField {...text('nickname', 'Nickname', 'Stands for {{char}} instead of the name.')} />
      </Section>
      <AlternateGreetings {...props} />
      <Section title="Instructions" description="For fine control. Rapport’s care rules hold whatever these say.">
        <TextArea
          {...text('systemPrompt', 'System prompt', 'Replaces Rapport’s opening line. {{original}} keeps it.')}
        />
        <TextArea
          {...text(
            'postHistoryInstructions',
            'Post-history instructions',
            'Sent with your latest message, where they weigh most.',
          )}
        />
        <TextArea {...text('characterNote', 'Character’s note', 'A reminder that is sent in the same place.')} />
      </Section>
      <Section title="About the card" description="For people who get the card. The model never sees this.">
        <div className="grid @xl:grid-cols-2 gap-4">
          <TextField {...text('creator', 'Creator')} />
          <TextField {...text('characterVersion', 'Card version')} />
        </div>
        <TextArea {...text('creatorNotes', 'Creator’s notes')} />
        <TagField label="Tags" placeholder="Add a tag" tags={card.tags} onChange={(tags) => edit({ tags })} />
      </Section>
    </>
  );
}
