import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { useCatalogue } from '../models/use-catalogue.ts';

function Folder({ title, description, path }: { title: string; description: string; path: string | undefined }) {
  return (
    <Section {...{ title, description }}>
      <CopyBox text={path ?? ''} name={`the path of the ${title.toLowerCase()}`} />
    </Section>
  );
}

export function About() {
  const { data, error, reload } = useLoaded(['status'], () => unwrap(api.status.$get()));
  const catalogue = useCatalogue();
  return (
    <Page
      title={`Rapport ${data?.version ?? ''}`}
      description="Your companions are AIs. Their feelings are computed, and their backstories are fiction. Rapport sends no telemetry."
    >
      <ErrorNotice error={error} onRetry={reload} />
      <Folder title="Data folder" description="Holds every conversation, memory and setting." path={data?.dataFolder} />
      <Folder
        title="Models folder"
        description="Holds downloaded models. They can be fetched again."
        path={catalogue.data?.folder}
      />
    </Page>
  );
}
