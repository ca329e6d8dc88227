import type { ReactNode } from 'react';
import { BONDING_RANGE, TIERS, tierOf } from '../../../../core/contract.ts';
import { useCompanion } from '../../../app/basics.ts';
import { tierName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { cutFigure } from '../../../ui/figures.ts';
import { formatPercent } from '../../../ui/format.ts';
import { SliderField } from '../../../ui/slider.tsx';
import { Segmented, SwitchField } from '../../../ui/toggles.tsx';
import { Figure } from '../figure.tsx';
import { BONDING, TIER_MEANINGS, wordFor } from '../words.ts';
import { type SettingProps, useSetting } from './use-setting.ts';

const TIER_CHOICES = TIERS.map((tier) => ({ value: tier, label: tierName(tier) }));
const APPRAISALS = [
  { value: 'empathic', label: t('relationship.adjust.empathic') },
  { value: 'mirror', label: t('relationship.adjust.mirror') },
] as const;
const APPRAISAL_HINTS = {
  empathic: t('relationship.adjust.empathicHint'),
  mirror: t('relationship.adjust.mirrorHint'),
};

function Row({ label, hint, error, children }: { label?: string; hint?: string; error?: string; children: ReactNode }) {
  return (
    <div className="flex flex-col gap-2">
      {label && (
        <div>
          <p className="font-medium">{label}</p>
          <p className="mt-0.5 text-muted text-xs">{hint}</p>
        </div>
      )}
      {children}
      {error && (
        <p role="alert" className="text-danger text-xs">
          {error}
        </p>
      )}
    </div>
  );
}

function Readout({ word, value }: { word: string; value: number }) {
  return (
    <p className="font-medium text-accent">
      {word} <Figure value={value} />
    </p>
  );
}

export function Trust(props: SettingProps) {
  const setting = useSetting(props, cutFigure(props.view.trust), (trust) => ({ kind: 'trust', trust }));
  const tier = tierOf(setting.value);
  return (
    <div>
      <SliderField
        {...setting}
        label={t('common.trust')}
        hint={t('relationship.adjust.trustHint', { meaning: TIER_MEANINGS[tier] })}
        valueText={`${tierName(tier)}, ${formatPercent(setting.value)}`}
        readout={<Readout word={tierName(tier)} value={setting.value} />}
      />
      <p aria-hidden className="grid grid-cols-4 divide-x text-center text-muted text-xs">
        {TIERS.map((band) => (
          <span key={band}>{tierName(band)}</span>
        ))}
      </p>
    </div>
  );
}

export function Bonding(props: SettingProps) {
  const setting = useSetting(props, props.view.bondingCoefficient, (bonding) => ({ kind: 'bonding', bonding }));
  return (
    <SliderField
      {...setting}
      label={t('relationship.adjust.bonding')}
      term={t('relationship.term.bonding')}
      hint={t('relationship.adjust.bondingHint')}
      ends={[t('relationship.adjust.slowBurn'), t('relationship.adjust.whirlwind')]}
      min={BONDING_RANGE[0]}
      max={BONDING_RANGE[1]}
      step={0.05}
      readout={<Readout word={wordFor(setting.value, BONDING)} value={setting.value} />}
    />
  );
}

export function Pace(props: SettingProps) {
  const { value, error, onChange } = useSetting(props, props.view.settings.naturalPace, (naturalPace) => ({
    kind: 'pace',
    naturalPace,
  }));
  return (
    <Row error={error}>
      <SwitchField
        label={t('relationship.adjust.pace')}
        hint={t('relationship.adjust.paceHint')}
        checked={value}
        onChange={onChange}
      />
    </Row>
  );
}

export function HighestTier(props: SettingProps) {
  const { value, error, onChange } = useSetting(props, props.view.settings.highestTier, (highestTier) => ({
    kind: 'highestTier',
    highestTier,
  }));
  const label = t('relationship.adjust.highest');
  return (
    <Row {...{ label, error }} hint={t('relationship.adjust.highestHint')}>
      <Segmented {...{ label, value, onChange }} options={TIER_CHOICES} />
    </Row>
  );
}

export function Appraisal(props: SettingProps) {
  const { value, error, onChange } = useSetting(props, props.view.settings.appraisal, (appraisal) => ({
    kind: 'appraisal',
    appraisal,
  }));
  const label = t('relationship.adjust.appraisal');
  return (
    <Row {...{ label, error }} hint={APPRAISAL_HINTS[value]}>
      <Segmented {...{ label, value, onChange }} options={APPRAISALS} />
    </Row>
  );
}

export function IntensityCap(props: SettingProps) {
  const own = useCompanion().intensityCap;
  const setting = useSetting(props, props.view.settings.intensityCap, (intensityCap) => ({
    kind: 'intensityCap',
    intensityCap,
  }));
  const value = setting.value ?? own;
  return (
    <Row>
      <SliderField
        {...setting}
        value={value}
        label={t('relationship.adjust.cap')}
        term={t('terms.intensityCap')}
        hint={t('relationship.adjust.capHint')}
        ends={[t('relationship.adjust.keepsIn'), t('relationship.adjust.showsAll')]}
        step={0.05}
        mark={own}
        readout={<Figure value={value} />}
      />
      {setting.value !== null && (
        <Button size="small" className="self-start" onClick={() => setting.onChange(null)}>
          {t('relationship.adjust.ownCap')}
        </Button>
      )}
    </Row>
  );
}
