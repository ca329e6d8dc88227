import { RapportError } from '../../platform/errors.ts';
import type { CoreHolder } from '../core-holder.ts';
import { unlockRoutes } from '../protection/routes.ts';
import { createApi } from './app.ts';
import type { Access } from './hosting/access.ts';
import { mountRoutes } from './mount.ts';
import { backupRoutes } from './routes/backups.ts';

/** With no core, only the lock or the backups can be reached, and every other route says what is wrong. */
const recoveryApi = (holder: CoreHolder, reason: RapportError) =>
  mountRoutes(holder.isLocked ? unlockRoutes(holder) : backupRoutes(holder), () => reason);

/** The API of whichever core a holder has. A request that comes during a restore waits for its end. */
export function followingApi(holder: CoreHolder, access?: Access): (request: Request) => Promise<Response> {
  let last: { state: unknown; api: Pick<ReturnType<typeof createApi>, 'fetch'> } | undefined;
  return async (request) => {
    const state = await holder.settled();
    if (request.method !== 'GET') holder.protection.noteUse();
    if (last?.state !== state) {
      last = {
        state,
        api: state instanceof RapportError ? recoveryApi(holder, state) : createApi(state, holder, access),
      };
    }
    return last.api.fetch(request);
  };
}
