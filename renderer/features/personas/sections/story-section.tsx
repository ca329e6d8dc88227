import { t } from '../../../language/words.ts';
import { TextArea } from '../../../ui/field.tsx';
import { Section } from '../../../ui/page.tsx';
import { LorebookSection } from '../../cards/lorebook-section.tsx';
import { MACROS } from '../macros.ts';
import { BackstorySection } from './backstory-section.tsx';
import { Description, DriveAndBelief } from './basics-section.tsx';
import type { SectionProps } from './section-props.ts';
import { textFields } from './text-fields.ts';

/** The lore comes last, since its list can run to thousands. */
export function StorySection(props: SectionProps) {
  const { ofCard } = textFields(props);
  return (
    <>
      <Section title={t('personas.story.title')} description={t('personas.story.about', MACROS)}>
        {props.leadsWithCard ? <DriveAndBelief {...props} /> : <Description {...props} />}
        <div className="grid @xl:grid-cols-2 gap-4">
          <TextArea {...ofCard('personality', t('personas.story.personality'), t('personas.story.personalityHint'))} />
          <TextArea {...ofCard('scenario', t('personas.story.scenario'), t('personas.story.scenarioHint'))} />
        </div>
      </Section>
      <BackstorySection {...props} />
      <LorebookSection {...props} />
    </>
  );
}
