import { hash, randomUUID } from 'node:crypto';
import { isoTime } from '../../../platform/clock.ts';
import { notFound, toRapportError } from '../../../platform/errors.ts';
import { VISITOR_PREFIX } from '../../profiles/index.ts';
import type { NetworkContext } from './context.ts';
import type { PublishingSettings } from './sql.ts';
import type { Invitation, PublishingView } from './views.ts';

export interface AgentServer {
  port: number;
  urlOf(personaKey: string): string;
  close(): Promise<void>;
}

/** Which personas other agents can reach. It keeps a host's server in step with the settings. */
export class Publishing {
  readonly #context: NetworkContext;
  #listen: ((port: number) => Promise<AgentServer>) | undefined;
  #server: AgentServer | undefined;
  #problem: string | null = null;
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(context: NetworkContext) {
    this.#context = context;
  }

  settings(): PublishingSettings {
    return this.#context.tables.publishing.settings();
  }

  /** The state once no change is under way. */
  async view(): Promise<PublishingView> {
    await this.#lastChange;
    const [settings, server] = [this.settings(), this.#server];
    const agents = server ? settings.personaKeys.map((key) => ({ personaKey: key, url: server.urlOf(key) })) : [];
    return { ...settings, agents, problem: this.#problem };
  }

  /** Also tries again if the server could not start. */
  async configure(changes: Partial<PublishingSettings>): Promise<PublishingView> {
    const { tables, personas, events } = this.#context;
    for (const key of changes.personaKeys ?? []) personas.get(key);
    tables.publishing.saveSettings({ ...this.settings(), ...changes });
    await this.follow();
    events.changed('peers');
    return this.view();
  }

  /** Nothing is served until a long-running host says how. */
  serveWith(listen: (port: number) => Promise<AgentServer>): void {
    this.#listen = listen;
    void this.follow();
  }

  /** Starts, moves or stops the server as the settings say, and stops it once the core is closing. Never rejects. */
  async follow(): Promise<void> {
    this.#lastChange = this.#lastChange
      .then(() => this.#adjustServer())
      .catch((error) => {
        this.#problem = toRapportError(error).message;
      });
    await this.#lastChange;
  }

  async #adjustServer(): Promise<void> {
    const { tables, closing } = this.#context;
    const settings = closing.aborted ? undefined : this.settings();
    const port = settings?.enabled ? settings.port : undefined;
    this.#problem = null;
    if (port === this.#server?.port) return;
    await this.#server?.close();
    this.#server = undefined;
    if (port === undefined || !this.#listen) return;
    this.#server = await this.#listen(port);
    const current = this.settings();
    if (current.port === 0) tables.publishing.saveSettings({ ...current, port: this.#server.port });
  }
}

/** Tokens are long and random, so a fast hash with no salt is enough. */
const hashOf = (token: string) => hash('sha256', token);

/** Who may talk to the published personas. Each invitation is a user of its own. */
export class Invitations {
  readonly #context: NetworkContext;

  constructor(context: NetworkContext) {
    this.#context = context;
  }

  list(): Invitation[] {
    return this.#context.tables.publishing.visitors(VISITOR_PREFIX).map(({ id, name, hasToken, lastVisitAt }) => ({
      id,
      name: name ?? id,
      revoked: !hasToken,
      lastVisitAt: lastVisitAt === null ? null : isoTime(lastVisitAt),
    }));
  }

  /** The id of the user whose token this is. */
  visitorWith(token: string): string | undefined {
    return this.#context.tables.publishing.visitorWith(hashOf(token));
  }

  create(name: string, token: string): Invitation {
    const { id } = this.#context.profiles.saveUser(name, `${VISITOR_PREFIX}${randomUUID()}`);
    return this.setToken(id, token);
  }

  /** Any earlier token stops working, and null revokes. The visitor's conversations and memories stay. */
  setToken(id: string, token: string | null): Invitation {
    const { tables, events } = this.#context;
    const invitation = this.#get(id);
    if (token === null) tables.publishing.removeTokenHash(id);
    else tables.publishing.setTokenHash(id, hashOf(token));
    events.changed('peers');
    return { ...invitation, revoked: token === null };
  }

  /** Deletes the visitor with every conversation, memory and relationship of its own. */
  async delete(id: string): Promise<void> {
    const { deleteUser, events } = this.#context;
    this.setToken(id, null);
    await deleteUser(id);
    events.changed('peers');
  }

  #get(id: string): Invitation {
    const invitation = this.list().find((listed) => listed.id === id);
    if (!invitation) throw notFound('invitation', id);
    return invitation;
  }
}
