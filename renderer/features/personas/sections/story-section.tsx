import { TextArea } from '../../../ui/field.tsx';
import { Section } from '../../../ui/page.tsx';
import { LorebookSection } from '../../cards/lorebook-section.tsx';
import { BackstorySection } from './backstory-section.tsx';
import { Description, DriveAndBelief } from './basics-section.tsx';
import type { SectionProps } from './section-props.ts';
import { textFields } from './text-fields.ts';

/** The lore comes last, since its list can run to thousands. */
export function StorySection(props: SectionProps) {
  const { ofCard } = textFields(props);
  return (
    <>
      <Section
        title="More about them"
        description="The model reads this before every reply. {{char}} stands for their name, and {{user}} for yours."
      >
        {props.leadsWithCard ? <DriveAndBelief {...props} /> : <Description {...props} />}
        <div className="grid @xl:grid-cols-2 gap-4">
          <TextArea {...ofCard('personality', 'Personality', 'Their nature in a few words.')} />
          <TextArea {...ofCard('scenario', 'Scenario', 'Where you both are, and why.')} />
        </div>
      </Section>
      <BackstorySection {...props} />
      <LorebookSection {...props} />
    </>
  );
}
