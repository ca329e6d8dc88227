import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorNotice, Loading, Notice } from '../../ui/notice.tsx';
import { SteeringStep } from '../goals/steering-step.tsx';
import { ToolsStep } from '../tools/tools-step.tsx';
import { MoodChange } from './mood-change.tsx';
import { PromptAsSent } from './prompt-as-sent.tsx';
import { RelationshipChange } from './relationship-change.tsx';
import { MemoriesUsed, Rewritten, RouteTaken, TimeAndTokens } from './trace-steps.tsx';
import { WhatWasRead } from './what-was-read.tsx';

export function ExplainSheet({ messageId: id, onClose }: { messageId: string; onClose: () => void }) {
  const { data, error, reload } = useLoaded(
    ['explanation', id],
    () => unwrap(api.messages[':id'].explanation.$get({ param: { id } })),
    ['relationship', 'memories'],
  );
  const { userMessageId, effect, trace, prompt } = data ?? {};
  return (
    <Dialog title={t('chat.actions.why')} description={t('explain.about')} place="sheet" onClose={onClose}>
      <ErrorNotice error={error} onRetry={reload} />
      {!data && !error && <Loading />}
      {data && !trace && <Notice>{t('explain.noTrace')}</Notice>}
      <ol className="pt-1">
        {effect && userMessageId && (
          <>
            <WhatWasRead effect={effect} trace={trace} userMessageId={userMessageId} />
            <MoodChange effect={effect} />
            <RelationshipChange effect={effect} />
          </>
        )}
        {trace && (
          <>
            <MemoriesUsed trace={trace} />
            {trace.initiative && <SteeringStep steering={trace.initiative} />}
            <RouteTaken trace={trace} />
            <ToolsStep trace={trace} />
            <Rewritten trace={trace} />
            <TimeAndTokens trace={trace} />
          </>
        )}
        {prompt && <PromptAsSent prompt={prompt} />}
      </ol>
    </Dialog>
  );
}
