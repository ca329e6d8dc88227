import { Check } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import { RESONANCE_STYLES, type ResonanceStyle } from '../../../../core/contract.ts';
import { Section } from '../../../ui/page.tsx';
import { TagField } from '../../../ui/tag-field.tsx';
import { DIALS } from '../dials.ts';
import { fieldName } from '../field-names.ts';
import { DialGroup } from './dial-group.tsx';
import type { SectionProps } from './section-props.ts';

const STYLE_NAMES: Record<ResonanceStyle, string> = {
  brevity: 'Short and direct',
  enthusiasm: 'Enthusiasm',
  candour: 'Candour',
  casual: 'Casual lowercase',
  curiosity: 'Curiosity',
  humour: 'Humour',
};

export function TemperamentSection(props: SectionProps) {
  const {
    draft: { resonance },
    change,
    problemWith,
  } = props;
  return (
    <>
      <Section title="How they feel" description="Move a slider and watch the preview.">
        <DialGroup {...props} dials={DIALS.feelings} />
      </Section>
      <Section title="How they grow close" description="“A month” in the preview shows these best.">
        <DialGroup {...props} dials={DIALS.bonding} />
      </Section>
      <Section title="What they warm to" description="A message that resonates with them brings you a little closer.">
        <ToggleGroup.Root
          type="multiple"
          aria-label={fieldName('resonance.styles')}
          value={resonance.styles}
          onValueChange={(chosen) =>
            change({ resonance: { ...resonance, styles: RESONANCE_STYLES.filter((style) => chosen.includes(style)) } })
          }
          className="mb-1 flex flex-wrap gap-2"
        >
          {RESONANCE_STYLES.map((style) => (
            <ToggleGroup.Item
              key={style}
              value={style}
              className="group flex h-8 items-center gap-1.5 rounded-full border bg-raised px-3.5 font-medium text-muted transition hover:text-ink aria-pressed:border-transparent aria-pressed:bg-accent-soft aria-pressed:text-accent"
            >
              <Check size={14} className="-ml-1 hidden group-aria-pressed:block" />
              {STYLE_NAMES[style]}
            </ToggleGroup.Item>
          ))}
        </ToggleGroup.Root>
        <TagField
          label={fieldName('resonance.topics')}
          hint="A message that holds one of these words always resonates."
          placeholder="Add a topic"
          tags={resonance.topics}
          error={problemWith('resonance')}
          onChange={(topics) => change({ resonance: { ...resonance, topics } })}
        />
      </Section>
      <Section
        title="Manner"
        description="These and the rest shape their words, not their moods. Hear them in a trial chat."
      >
        <DialGroup {...props} dials={DIALS.manner} />
      </Section>
      <Section title="Nature" description="The Big Five. A trait left near the middle goes unmentioned.">
        <DialGroup {...props} dials={DIALS.traits} />
      </Section>
      <Section title="What matters to them" description="They are told of the values that you set past the middle.">
        <DialGroup {...props} dials={DIALS.values} />
      </Section>
    </>
  );
}
