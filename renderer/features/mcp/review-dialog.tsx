import type { ServerView } from '../../../core/contract.ts';
import { unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { launchLine, spelledOut } from './launch-line.ts';
import { serverRoute } from './servers-api.ts';

function detailsOf({ launch }: ServerView): Record<string, string> {
  const listed = (names: string[]) => names.map(spelledOut).join(', ') || t('common.none');
  if (launch.type === 'http')
    return { [t('common.address')]: launchLine(launch), [t('mcp.headers.title')]: listed(launch.headerNames) };
  return {
    [t('mcp.fields.command')]: launchLine(launch),
    [t('mcp.fields.folder')]: spelledOut(launch.cwd),
    [t('mcp.env.title')]: listed(launch.envNames),
  };
}

/** `server` is as it was when the dialog opened, so a change made meanwhile is refused and not confirmed unseen. */
export function ReviewDialog({ server, onClose }: { server: ServerView; onClose: () => void }) {
  const { id, name, revision, launch } = server;
  const isCommand = launch.type === 'stdio';
  return (
    <ConfirmDialog
      title={isCommand ? t('mcp.review.run', { name }) : t('mcp.review.connect', { name })}
      description={isCommand ? t('mcp.review.runAbout') : t('mcp.review.connectAbout')}
      place="wide"
      confirmLabel={isCommand ? t('mcp.review.confirmRun') : t('mcp.review.confirmConnect')}
      onConfirm={() => unwrap(serverRoute.confirm.$post({ param: { id }, json: { revision } }))}
      onClose={onClose}
    >
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-5 gap-y-2.5 rounded-2xl bg-wash p-4">
        {Object.entries(detailsOf(server)).map(([term, detail]) => (
          <div key={term} className="contents">
            <dt className="text-muted text-xs">{term}</dt>
            <dd className="wrap-anywhere font-mono text-xs">{detail}</dd>
          </div>
        ))}
      </dl>
    </ConfirmDialog>
  );
}
