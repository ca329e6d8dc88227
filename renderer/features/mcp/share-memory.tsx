import { useCompanion, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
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
    <Section
      title="Lend this memory to another assistant"
      description={`An assistant that speaks MCP can search what ${name} remembers of you, past messages included, and add facts. What it finds goes to that assistant’s own model.`}
    >
      <ErrorNotice error={error} onRetry={reload} />
      {snippet && (
        <Fold label="Settings to paste into it">
          <CopyBox text={snippet} name="the settings" />
        </Fold>
      )}
    </Section>
  );
}
