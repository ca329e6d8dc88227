import { REGIONS, type RegionChoice } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { locale, t } from '../../language/words.ts';
import { type Choice, SelectField } from '../../ui/field.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { CheckInSection } from './check-in-settings.tsx';
import { HelpCardView } from './help-card.tsx';

const countryName = (region: string) => new Intl.DisplayNames(locale(), { type: 'region' }).of(region) ?? region;

function regionChoices(detected: string | null): Choice<RegionChoice>[] {
  const countries = REGIONS.map((value) => ({ value, label: countryName(value) }));
  return [
    { value: 'auto', label: t('care.autoRegion', { country: detected ? countryName(detected) : t('care.noCountry') }) },
    ...countries.sort((left, right) => left.label.localeCompare(right.label, locale())),
    { value: 'other', label: t('care.elsewhere') },
  ];
}

function HelpSection() {
  const {
    data: care,
    error,
    reload,
  } = useLoaded(['care'], () => unwrap(api.care.$get({ query: { language: new Intl.Locale(locale()).language } })), [
    'settings',
  ]);
  return (
    <Section title={t('care.helpTitle')} description={t('care.helpAbout')}>
      <ErrorNotice error={error} onRetry={reload} />
      {care && (
        <>
          <div className="max-w-xs">
            <SelectField
              label={t('care.region')}
              hint={t('care.regionHint')}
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
    <Page title={t('care.title')} description={t('care.about')}>
      <CheckInSection />
      <HelpSection />
    </Page>
  );
}
