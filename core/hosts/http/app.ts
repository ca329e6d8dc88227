import { careRoutes } from '../../features/care/routes.ts';
import { sessionRoutes } from '../../features/conversations/routes.ts';
import { gymRoutes } from '../../features/gym/routes.ts';
import { checkInRoutes, goalRoutes } from '../../features/initiative/routes.ts';
import { memoryRoutes, memorySettingRoutes, narrativeRoutes } from '../../features/memory/routes.ts';
import { identityRoutes } from '../../features/personas/routes/personas.ts';
import { personaSourceRoutes } from '../../features/personas/routes/sources.ts';
import { userRoutes } from '../../features/profiles/routes.ts';
import { relationshipRoutes } from '../../features/relationship/routes.ts';
import { peerRoutes } from '../../features/tools/a2a/routes.ts';
import { mcpRoutes } from '../../features/tools/mcp/routes.ts';
import { toolRoutes } from '../../features/tools/routes.ts';
import { stateRoutes } from '../../features/tools/state/routes.ts';
import { forgettingRoutes } from '../../features/transcript/forgetting-routes.ts';
import { transcriptRoutes } from '../../features/transcript/routes.ts';
import { cardRoutes, transferRoutes } from '../../features/transfer/routes.ts';
import { downloadRoutes } from '../../models/routes/downloads.ts';
import { modelRoutes } from '../../models/routes/settings.ts';
import type { Core } from '../../open-core.ts';
import { RapportError } from '../../platform/errors.ts';
import { routes } from '../../platform/http/route.ts';
import { turnRoutes } from '../../turn/routes.ts';
import type { CoreHolder } from '../core-holder.ts';
import { protectionRoutes } from '../protection/routes.ts';
import type { Access } from './hosting/access.ts';
import { mountRoutes } from './mount.ts';
import { accessRoutes } from './routes/access.ts';
import { backupRoutes } from './routes/backups.ts';
import { referenceRoutes } from './routes/reference.ts';
import { statusRoutes } from './routes/status.ts';

/** The routes under `/api`, from which the renderer's client takes its types. */
export type Api = ReturnType<
  typeof resourceRoutes | typeof backupRoutes | typeof protectionRoutes | typeof accessRoutes
>;

function resourceRoutes(core: Core) {
  const { profiles } = core;
  const { rewind } = core.transcript;
  return routes()
    .route('/', statusRoutes(core))
    .route('/', turnRoutes(core))
    .route('/', sessionRoutes(core))
    .route('/', transcriptRoutes(core))
    .route('/', relationshipRoutes(core))
    .route('/', goalRoutes(core))
    .route('/', careRoutes(core))
    .route('/', checkInRoutes(core.initiative))
    .route('/', forgettingRoutes(core.transcript.forgetting))
    .route('/', memoryRoutes(core))
    .route('/', memorySettingRoutes(core))
    .route('/', narrativeRoutes(core))
    .route(
      '/',
      identityRoutes({
        personas: core.personas,
        current: () => profiles.preferences().personaKey,
        choose: (personaKey) => profiles.updatePreferences({ personaKey }),
        deletePersona: (key) => rewind.deletePersona(key),
      }),
    )
    .route('/', personaSourceRoutes(core))
    .route('/', cardRoutes(core))
    .route(
      '/',
      userRoutes(profiles, (id) => rewind.deleteUser(id)),
    )
    .route('/', transferRoutes(core))
    .route('/', toolRoutes(core))
    .route('/', stateRoutes(core))
    .route('/', mcpRoutes(core))
    .route('/', peerRoutes(core))
    .route('/', gymRoutes({ ...core, models: core.models.chat }))
    .route('/', modelRoutes(core.models))
    .route('/', downloadRoutes(core));
}

/** The whole API, a `Request` in and a `Response` out. It trusts its caller: a host that opens a port guards it. */
export function createApi(core: Core, holder?: CoreHolder, access?: Access) {
  const all = routes();
  all.route('/', resourceRoutes(core));
  if (holder) all.route('/', backupRoutes(holder)).route('/', protectionRoutes(holder));
  if (access) all.route('/', accessRoutes(core, access));
  all.route('/', referenceRoutes(all, access));
  return mountRoutes(
    all,
    ({ method, path }) => new RapportError('NOT_FOUND', `There is no route ${method} ${path}. See /api/docs.`),
  );
}
