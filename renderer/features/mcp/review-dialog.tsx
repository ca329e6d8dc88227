import type { ServerView } from '../../../core/contract.ts';
import { unwrap } from '../../client/api.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { launchLine, spelledOut } from './launch-line.ts';
import { serverRoute } from './servers-api.ts';

function detailsOf({ launch }: ServerView): Record<string, string> {
  const listed = (names: string[]) => names.map(spelledOut).join(', ') || 'None';
  if (launch.type === 'http') return { Address: launchLine(launch), Headers: listed(launch.headerNames) };
  return { Command: launchLine(launch), Folder: spelledOut(launch.cwd), Variables: listed(launch.envNames) };
}

/** `server` is as it was when the dialog opened, so a change made meanwhile is refused and not confirmed unseen. */
export function ReviewDialog({ server, onClose }: { server: ServerView; onClose: () => void }) {
  const { id, name, revision, launch } = server;
  const isCommand = launch.type === 'stdio';
  return (
    <ConfirmDialog
      title={isCommand ? `Run ${name} on this computer?` : `Connect to ${name}?`}
      description={
        isCommand
          ? 'It starts now and whenever Rapport does, and can do anything that you can. Run only what you trust.'
          : 'Whatever a companion puts in a call to its tools goes to this address.'
      }
      place="wide"
      confirmLabel={isCommand ? 'Run it' : 'Connect'}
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
