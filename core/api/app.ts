import { RapportError } from '../base/errors.ts';
import type { CoreHolder } from '../core-holder.ts';
import type { Core } from '../open-core.ts';
import { accessRoutes } from './access.ts';
import { backupRoutes } from './backups.ts';
import { cardRoutes } from './cards.ts';
import { careRoutes } from './care.ts';
import { chatRoutes } from './chat.ts';
import { downloadRoutes } from './downloads.ts';
import { goalRoutes } from './goals.ts';
import { gymRoutes } from './gym.ts';
import type { Access } from './hosting/access.ts';
import { identityRoutes } from './identities.ts';
import { mcpRoutes } from './mcp.ts';
import { memoryRoutes } from './memories.ts';
import { memorySettingRoutes } from './memory-settings.ts';
import { messageRoutes } from './messages.ts';
import { modelRoutes } from './models.ts';
import { mountRoutes } from './mount.ts';
import { narrativeRoutes } from './narratives.ts';
import { peerRoutes } from './peers.ts';
import { personaSourceRoutes } from './persona-sources.ts';
import { referenceRoutes } from './reference.ts';
import { relationshipRoutes } from './relationship.ts';
import { routes } from './route.ts';
import { sessionRoutes } from './sessions.ts';
import { stateRoutes } from './state.ts';
import { statusRoutes } from './status.ts';
import { toolRoutes } from './tools.ts';
import { transferRoutes } from './transfer.ts';
import { userRoutes } from './users.ts';

/** The routes under `/api`, from which the renderer's client takes its types. */
export type Api = ReturnType<typeof resourceRoutes | typeof backupRoutes | typeof accessRoutes>;

function resourceRoutes(core: Core) {
  return routes()
    .route('/', statusRoutes(core))
    .route('/', chatRoutes(core))
    .route('/', sessionRoutes(core))
    .route('/', messageRoutes(core))
    .route('/', relationshipRoutes(core))
    .route('/', goalRoutes(core))
    .route('/', careRoutes(core))
    .route('/', memoryRoutes(core))
    .route('/', memorySettingRoutes(core))
    .route('/', narrativeRoutes(core))
    .route('/', identityRoutes(core))
    .route('/', personaSourceRoutes(core))
    .route('/', cardRoutes(core))
    .route('/', userRoutes(core))
    .route('/', transferRoutes(core))
    .route('/', toolRoutes(core))
    .route('/', stateRoutes(core))
    .route('/', mcpRoutes(core))
    .route('/', peerRoutes(core))
    .route('/', gymRoutes(core))
    .route('/', modelRoutes(core))
    .route('/', downloadRoutes(core));
}

/** The whole API, a `Request` in and a `Response` out. It trusts its caller: a host that opens a port guards it. */
export function createApi(core: Core, holder?: CoreHolder, access?: Access) {
  const all = routes();
  all.route('/', resourceRoutes(core));
  if (holder) all.route('/', backupRoutes(holder));
  if (access) all.route('/', accessRoutes(core, access));
  all.route('/', referenceRoutes(all, access));
  return mountRoutes(
    all,
    ({ method, path }) => new RapportError('NOT_FOUND', `There is no route ${method} ${path}. See /api/docs.`),
  );
}
