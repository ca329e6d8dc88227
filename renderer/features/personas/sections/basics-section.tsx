import { t } from '../../../language/words.ts';
import { TextArea, TextField } from '../../../ui/field.tsx';
import { fieldName } from '../field-names.ts';
import { MACROS } from '../macros.ts';
import { LookSection } from './look-section.tsx';
import type { SectionProps } from './section-props.ts';
import { textFields } from './text-fields.ts';

export function DriveAndBelief(props: SectionProps) {
  const { own } = textFields(props);
  const shared = { required: !props.draft.card, className: 'min-h-0!' };
  return (
    <>
      <TextArea {...own('coreDrive')} {...shared} placeholder={t('personas.basics.driveExample')} />
      <TextArea {...own('coreOpinion')} {...shared} placeholder={t('personas.basics.opinionExample')} />
    </>
  );
}

export function Description(props: SectionProps) {
  const hint = t('personas.basics.descriptionHint');
  return <TextArea {...textFields(props).ofCard('description', fieldName('card.description'), hint)} />;
}

/** A persona and its card can each hold examples. They show as one text, and an edit keeps it in one place. */
function Examples({ draft: { card, exampleDialogue }, change, problemWith }: SectionProps) {
  return (
    <TextArea
      label={fieldName('exampleDialogue')}
      hint={t('personas.basics.examplesHint', MACROS)}
      placeholder={[t('personas.basics.exampleLine', MACROS), t('personas.basics.exampleReply', MACROS)].join('\n')}
      value={[card?.exampleDialogue, exampleDialogue].filter(Boolean).join('\n<START>\n')}
      error={problemWith('exampleDialogue') ?? problemWith('card.exampleDialogue')}
      onChange={(text) =>
        change(
          card?.exampleDialogue
            ? { card: { ...card, exampleDialogue: text }, exampleDialogue: '' }
            : { exampleDialogue: text },
        )
      }
    />
  );
}

export function BasicsSection(props: SectionProps) {
  const { own } = textFields(props);
  return (
    <div className="grid @2xl:grid-cols-[1fr_16rem] @5xl:grid-cols-[1fr_19rem] items-start @5xl:gap-12 gap-7">
      <div className="flex min-w-0 flex-col gap-4">
        <TextField {...own('name')} required placeholder={t('personas.basics.nameExample')} />
        {props.leadsWithCard ? <Description {...props} /> : <DriveAndBelief {...props} />}
        <TextArea
          {...own('speakingStyle')}
          required={!props.draft.card}
          placeholder={t('personas.basics.speakingExample')}
          className="min-h-0!"
        />
        <Examples {...props} />
        <TextArea
          {...own('greeting')}
          hint={t('personas.basics.greetingHint')}
          placeholder={t('personas.basics.greetingExample')}
          className="min-h-0!"
        />
      </div>
      <LookSection {...props} />
    </div>
  );
}
