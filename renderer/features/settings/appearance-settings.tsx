import { savePreferences, useBasics } from '../../app/basics.ts';
import { Page, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { Segmented } from '../../ui/toggles.tsx';
import { THEMES } from './themes.ts';

export function AppearanceSettings() {
  const theme = useBasics(({ preferences }) => preferences.theme);
  return (
    <Page title="Appearance" description="The accent colour comes from the companion you are talking to.">
      <Section title="Theme" description="System follows your computer as it changes between light and dark.">
        <Segmented
          label="Theme"
          value={theme}
          options={THEMES}
          onChange={(chosen) => savePreferences({ theme: chosen }).catch(toastError)}
        />
      </Section>
    </Page>
  );
}
