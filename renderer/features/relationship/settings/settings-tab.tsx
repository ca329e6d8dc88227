import { t } from '../../../language/words.ts';
import { Card, Section } from '../../../ui/page.tsx';
import { Changes } from './changes.tsx';
import { Appraisal, Bonding, HighestTier, IntensityCap, Pace, Trust } from './controls.tsx';
import { RoleSetting } from './role-setting.tsx';
import { StartOver } from './start-over.tsx';
import { StyleShifts } from './style-shifts.tsx';
import type { SettingProps } from './use-setting.ts';

const GROUP = 'flex flex-col divide-y py-0 *:py-4';

export function SettingsTab(props: SettingProps) {
  return (
    <div className="grid @3xl:grid-cols-[1fr_17rem] items-start gap-9">
      <div className="flex min-w-0 flex-col gap-9">
        <Section title={t('relationship.adjust.standing')} description={t('relationship.adjust.standingAbout')}>
          <Card className={GROUP}>
            <Trust {...props} />
            <RoleSetting {...props} />
          </Card>
          <p className="text-muted text-xs">{t('relationship.adjust.misread')}</p>
        </Section>
        <Section title={t('relationship.adjust.growth')}>
          <Card className={GROUP}>
            <Bonding {...props} />
            <Pace {...props} />
            <HighestTier {...props} />
          </Card>
        </Section>
        <Section title={t('relationship.adjust.response')}>
          <Card className={GROUP}>
            <Appraisal {...props} />
            <IntensityCap {...props} />
            <StyleShifts view={props.view} />
          </Card>
        </Section>
        <StartOver />
      </div>
      <div className="@3xl:sticky top-6">
        <Changes />
      </div>
    </div>
  );
}
