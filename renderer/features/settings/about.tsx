import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { midSentence } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { useCatalogue } from '../models/use-catalogue.ts';

function Folder({ title, description, path }: { title: string; description: string; path: string | undefined }) {
  return (
    <Section {...{ title, description }}>
      <CopyBox text={path ?? ''} name={t('settings.about.path', { folder: midSentence(title) })} />
    </Section>
  );
}

export function About() {
  const { data, error, reload } = useLoaded(['status'], () => unwrap(api.status.$get()));
  const catalogue = useCatalogue();
  return (
    <Page title={`Rapport ${data?.version ?? ''}`} description={t('settings.about.line')}>
      <ErrorNotice error={error} onRetry={reload} />
      <Folder title={t('settings.about.data')} description={t('settings.about.dataAbout')} path={data?.dataFolder} />
      <Folder
        title={t('settings.about.models')}
        description={t('settings.about.modelsAbout')}
        path={catalogue.data?.folder}
      />
    </Page>
  );
}
