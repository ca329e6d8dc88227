import { useCompanion, usePair } from '../../app/app-store.ts';
import { api, unwrap } from '../../client/api.ts';
import { useQuery } from '../../client/use-query.ts';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Fold } from '../../ui/fold.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';

export function ShareMemory() {
  const query = usePair();
  const { name } = useCompanion();
  const { data, error, reload } = useQuery(query, () => unwrap(api.mcp.snippet.$get({ query })));
  const snippet = data && JSON.stringify(data, null, 2);
  return (
    <Section
      title="Lend this memory to another assistant"
      description={`An assistant that speaks MCP can search what ${name} remembers of you, past messages included, and add facts. What it finds goes to that assistant's own model.`}
    >
      <ErrorNotice error={error} onRetry={reload} />
      {snippet && (
        <Fold label="Settings to paste into it">
          <div className="flex items-start rounded-2xl bg-wash p-4">
            <pre className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap font-mono text-xs [font-variant-ligatures:none]">
              {snippet}
            </pre>
            <CopyButton text={snippet} label="Copy the settings" />
          </div>
        </Fold>
      )}
    </Section>
  );
}
