import { z } from 'zod';
import { tryJson } from '../../../features/transfer/index.ts';
import type { Core } from '../../../open-core.ts';
import { closed, type ErrorJson, RapportError, toRapportError } from '../../../platform/errors.ts';
import { newToken } from '../../../platform/http/route.ts';
import type { CoreHolder } from '../../core-holder.ts';
import { followingApi } from '../recovery.ts';
import { type Access, type AccessChoice, type AccessView, USUAL_PORT } from './access.ts';
import { type LoopbackServer, serveOnLoopback } from './loopback-server.ts';
import type { Site } from './site.ts';

const SECRET_NAME = 'api-access';
const savedSchema = z.object({ enabled: z.boolean(), port: z.int(), token: z.string().min(1).nullable() });
type Saved = z.infer<typeof savedSchema>;
const NEVER_USED: Saved = { enabled: false, port: USUAL_PORT, token: null };

/**
 * The desktop's loopback server, off until it is switched on. The switch is kept with the token, outside the database,
 * so no restored backup or imported archive can open a port, and deleting everything closes it.
 */
export class DesktopAccess implements Access {
  /** The API, for the window as well as for the port. */
  readonly api: Site;
  readonly #holder: CoreHolder;
  #saved = NEVER_USED;
  #server: LoopbackServer | undefined;
  #failure: ErrorJson | null = null;
  #changes: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(holder: CoreHolder) {
    this.#holder = holder;
    this.api = followingApi(holder, this);
    holder.eachCore((core) =>
      this.#inTurn(() => this.#resume(core)).catch((error) => {
        this.#failure = toRapportError(error).toJSON();
      }),
    );
  }

  async view(): Promise<AccessView> {
    await this.#changes;
    return { ...this.#saved, switchable: true, url: this.#server?.url ?? null, failure: this.#failure };
  }

  change(changes: Partial<AccessChoice>): Promise<void> {
    return this.#inTurn(async () => {
      const { enabled = this.#saved.enabled, port = this.#saved.port } = changes;
      const token = this.#saved.token ?? newToken();
      const before = this.#server;
      const isServed = before?.port === port;
      const after = enabled ? (isServed ? before : await serveOnLoopback(this.api, port, token)) : undefined;
      try {
        await this.#save({ enabled, port: after?.port ?? port, token });
      } catch (error) {
        if (after !== before) await after?.close();
        throw error;
      }
      this.#server = after;
      this.#failure = null;
      if (after !== before) await before?.close();
    });
  }

  replaceToken(): Promise<void> {
    return this.#inTurn(async () => {
      const token = newToken();
      await this.#save({ ...this.#saved, token });
      this.#server?.replaceToken(token);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#changes;
    await this.#server?.close();
  }

  /** Does what was saved: at the start, and again whenever the data has been restored or deleted. */
  async #resume({ models: { secrets } }: Core): Promise<void> {
    this.#saved = savedSchema.catch(NEVER_USED).parse(tryJson((await secrets.get(SECRET_NAME)) ?? ''));
    this.#failure = null;
    const { enabled, port, token } = this.#saved;
    if (enabled && token) this.#server ??= await serveOnLoopback(this.api, port, token);
    else {
      await this.#server?.close();
      this.#server = undefined;
    }
  }

  async #save(saved: Saved): Promise<void> {
    const { state } = this.#holder;
    if (state instanceof RapportError) throw state;
    await state.models.secrets.set(SECRET_NAME, JSON.stringify(saved));
    this.#saved = saved;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#changes.then(() => (this.#isClosed ? Promise.reject(closed()) : work()));
    this.#changes = done.catch(() => undefined);
    return done;
  }
}
