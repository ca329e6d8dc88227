import { savePreferences, useBasics } from '../../app/basics.ts';
import { t } from '../../language/words.ts';
import { SelectField } from '../../ui/field.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { Segmented } from '../../ui/toggles.tsx';
import { LANGUAGES } from './languages.ts';
import { THEMES } from './themes.ts';

export function AppearanceSettings() {
  const { theme, language } = useBasics(({ preferences }) => preferences);
  return (
    <Page title={t('settings.appearance.title')} description={t('settings.appearance.about')}>
      <Section title={t('settings.theme.title')} description={t('settings.theme.about')}>
        <Segmented
          label={t('settings.theme.title')}
          value={theme}
          options={THEMES}
          onChange={(chosen) => savePreferences({ theme: chosen }).catch(toastError)}
        />
      </Section>
      <Section title={t('common.language')} description={t('settings.language.about')}>
        <div className="max-w-xs">
          <SelectField
            label={t('settings.language.label')}
            hint={t('settings.language.hint')}
            value={language}
            options={LANGUAGES}
            onChange={(chosen) => savePreferences({ language: chosen }).catch(toastError)}
          />
        </div>
      </Section>
    </Page>
  );
}
