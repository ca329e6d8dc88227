import { REGIONS, type RegionChoice } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { type Choice, SelectField } from '../../ui/field.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { CheckInSection } from './check-in-settings.tsx';
import { HelpCardView } from './help-card.tsx';

const countryName = (region: string) => new Intl.DisplayNames('en', { type: 'region' }).of(region) ?? region;

function regionChoices(detected: string | null): Choice<RegionChoice>[] {
  const countries = REGIONS.map((value) => ({ value, label: countryName(value) }));
  return [
    { value: 'auto', label: `Automatic (${detected ? countryName(detected) : 'no listed country'})` },
    ...countries.sort((left, right) => left.label.localeCompare(right.label)),
    { value: 'other', label: 'Somewhere else' },
  ];
}

function HelpSection() {
  const { data: care, error, reload } = useLoaded(['care'], () => unwrap(api.care.$get()), ['settings']);
  return (
    <Section
      title="If things get very hard"
      description="When a message shows signs of self-harm, this card appears under it. The check runs on this computer, tells nobody, and can be wrong either way."
    >
      <ErrorNotice error={error} onRetry={reload} />
      {care && (
        <>
          <div className="max-w-xs">
            <SelectField
              label="Your region"
              hint="Decides which help line the card shows."
              value={care.region}
              options={regionChoices(care.detected)}
              onChange={(region) => unwrap(api.care.$patch({ json: { region } })).catch(toastError)}
            />
          </div>
          <HelpCardView help={care.help} isPreview />
        </>
      )}
    </Section>
  );
}

export function CareSettings() {
  return (
    <Page title="Care" description="Companions are AI. Rapport says so each day, and again every three hours.">
      <CheckInSection />
      <HelpSection />
    </Page>
  );
}
