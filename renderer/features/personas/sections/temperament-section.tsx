import { Check } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import { RESONANCE_STYLES, type ResonanceStyle } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { Section } from '../../../ui/page.tsx';
import { TagField } from '../../../ui/tag-field.tsx';
import { DIALS } from '../dials.ts';
import { fieldName } from '../field-names.ts';
import { DialGroup } from './dial-group.tsx';
import type { SectionProps } from './section-props.ts';

const STYLE_NAMES: Record<ResonanceStyle, string> = {
  brevity: t('personas.style.brevity'),
  enthusiasm: t('personas.style.enthusiasm'),
  candour: t('personas.style.candour'),
  casual: t('personas.style.casual'),
  curiosity: t('common.curiosity'),
  humour: t('personas.style.humour'),
};

export function TemperamentSection(props: SectionProps) {
  const {
    draft: { resonance },
    change,
    problemWith,
  } = props;
  return (
    <>
      <Section title={t('personas.temperament.feel')} description={t('personas.temperament.feelAbout')}>
        <DialGroup {...props} dials={DIALS.feelings} />
      </Section>
      <Section title={t('personas.temperament.close')} description={t('personas.temperament.closeAbout')}>
        <DialGroup {...props} dials={DIALS.bonding} />
      </Section>
      <Section title={t('personas.temperament.resonance')} description={t('personas.temperament.resonanceAbout')}>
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
          hint={t('personas.temperament.topicsHint')}
          placeholder={t('personas.temperament.addTopic')}
          tags={resonance.topics}
          error={problemWith('resonance')}
          onChange={(topics) => change({ resonance: { ...resonance, topics } })}
        />
      </Section>
      <Section title={t('personas.temperament.manner')} description={t('personas.temperament.mannerAbout')}>
        <DialGroup {...props} dials={DIALS.manner} />
      </Section>
      <Section title={t('personas.temperament.nature')} description={t('personas.temperament.natureAbout')}>
        <DialGroup {...props} dials={DIALS.traits} />
      </Section>
      <Section title={t('personas.temperament.values')} description={t('personas.temperament.valuesAbout')}>
        <DialGroup {...props} dials={DIALS.values} />
      </Section>
    </>
  );
}
