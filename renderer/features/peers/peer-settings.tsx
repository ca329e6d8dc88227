import { Page } from '../../ui/page.tsx';
import { InvitationSection } from './invitation-section.tsx';
import { PeerSection } from './peer-section.tsx';
import { PublishingSection } from './publishing-section.tsx';

export function PeerSettings() {
  return (
    <Page
      title="Other agents"
      description="Your companions can ask other AI agents, and be asked by them, over the A2A protocol."
    >
      <PeerSection />
      <PublishingSection />
      <InvitationSection />
    </Page>
  );
}
