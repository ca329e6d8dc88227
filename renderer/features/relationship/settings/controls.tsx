import type { ReactNode } from 'react';
import { BONDING_RANGE, TIERS, tierOf } from '../../../../core/contract.ts';
import { useCompanion } from '../../../app/basics.ts';
import { Button } from '../../../ui/button.tsx';
import { cutFigure } from '../../../ui/figures.ts';
import { formatPercent } from '../../../ui/format.ts';
import { SliderField } from '../../../ui/slider.tsx';
import { Segmented, SwitchField } from '../../../ui/toggles.tsx';
import { Figure } from '../figure.tsx';
import { BONDING, TIER_MEANINGS, wordFor } from '../words.ts';
import { type SettingProps, useSetting } from './use-setting.ts';

const TIER_CHOICES = TIERS.map((tier) => ({ value: tier, label: tier }));
const APPRAISALS = [
  { value: 'empathic', label: 'With empathy' },
  { value: 'mirror', label: 'As a mirror' },
] as const;
const APPRAISAL_HINTS = {
  empathic: 'Your sadness stirs their care. Only hostility toward them hurts.',
  mirror: 'They feel what you feel, and any bad mood of yours lowers affinity.',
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
        label="Trust"
        hint={`${TIER_MEANINGS[tier]}. Their tone follows from the next reply.`}
        valueText={`${tier}, ${formatPercent(setting.value)}`}
        readout={<Readout word={tier} value={setting.value} />}
      />
      <p aria-hidden className="grid grid-cols-4 divide-x text-center text-muted text-xs">
        {TIERS.map((band) => (
          <span key={band}>{band}</span>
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
      label="How quickly you bond"
      term="bonding coefficient"
      hint="How far each message moves things, for better and for worse."
      ends={['Slow burn', 'Whirlwind']}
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
        label="Natural pace"
        hint="Familiarity grows only so much in a day, so a friendship takes at least three days."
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
  const label = 'Go no further than';
  return (
    <Row {...{ label, error }} hint="Trust stops at this tier, however much you talk.">
      <Segmented {...{ label, value, onChange }} options={TIER_CHOICES} />
    </Row>
  );
}

export function Appraisal(props: SettingProps) {
  const { value, error, onChange } = useSetting(props, props.view.settings.appraisal, (appraisal) => ({
    kind: 'appraisal',
    appraisal,
  }));
  const label = 'How they take your feelings';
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
        label="How much they let show"
        term="intensity cap"
        hint="They feel the same either way. This limits how strongly it comes through."
        ends={['Keeps it all in', 'Shows it all']}
        step={0.05}
        mark={own}
        readout={<Figure value={value} />}
      />
      {setting.value !== null && (
        <Button size="small" className="self-start" onClick={() => setting.onChange(null)}>
          Leave it to their character
        </Button>
      )}
    </Row>
  );
}
