import { useCompanion, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { Fold } from '../../ui/fold.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';

export function ShareMemory() {
  const query = usePair();
  const { name } = useCompanion();
  const { data, error, reload } = useLoaded(['mcp-snippet', query], () => unwrap(api.mcp.snippet.$get({ query })));
  const snippet = data && JSON.stringify(data, null, 2);
  return (
    <Section title={t('mcp.share.title')} description={t('mcp.share.about', { name })}>
      <ErrorNotice error={error} onRetry={reload} />
      {snippet && (
        <Fold label={t('mcp.share.settings')}>
          <CopyBox text={snippet} name={t('mcp.share.copied')} />
        </Fold>
      )}
    </Section>
  );
}
