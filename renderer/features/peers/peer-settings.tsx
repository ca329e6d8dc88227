import { t } from '../../language/words.ts';
import { Page } from '../../ui/page.tsx';
import { InvitationSection } from './invitation-section.tsx';
import { PeerSection } from './peer-section.tsx';
import { PublishingSection } from './publishing-section.tsx';

export function PeerSettings() {
  return (
    <Page title={t('settings.peers.title')} description={t('peers.about')}>
      <PeerSection />
      <PublishingSection />
      <InvitationSection />
    </Page>
  );
}
