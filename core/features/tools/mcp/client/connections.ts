import { closed } from '../../../../platform/errors.ts';
import type { McpContext } from '../context.ts';
import type { StoredServer } from '../sql.ts';
import { Connection } from './connection.ts';

/** A connection for the current revision of each stored server. */
export class Connections {
  readonly #context: McpContext;
  readonly #byRevision = new Map<string, Connection>();
  #stopping: Promise<unknown> = Promise.resolve();
  #isKeptWarm = false;
  #isClosed = false;

  constructor(context: McpContext) {
    this.#context = context;
  }

  /** Asking for one starts nothing. */
  of(server: StoredServer): Connection {
    if (this.#isClosed) throw closed();
    const connection = this.#byRevision.get(server.revision) ?? new Connection(this.#context, server);
    connection.server = server;
    this.#byRevision.set(server.revision, connection);
    return connection;
  }

  /** From now on, a server starts as soon as it may. */
  keepWarm(): void {
    this.#isKeptWarm = true;
    void this.follow();
  }

  /** Brings the connections into line with what is stored. Resolves when those that may no longer run have ended. */
  follow(): Promise<void> {
    const current = this.#context.table.list().map((server) => this.of(server));
    const barred = [...this.#byRevision.values()].filter((connection) => !connection.mayRun());
    for (const [revision, connection] of this.#byRevision) {
      if (!current.includes(connection)) this.#byRevision.delete(revision);
    }
    if (this.#isKeptWarm) for (const connection of current) connection.warmUp();
    return this.#await(barred.map((connection) => connection.stop()));
  }

  /** The connections that a persona may use, once those that are starting for the first time have had their moment. */
  async readyFor(personaKey: string, signal: AbortSignal): Promise<Connection[]> {
    void this.follow();
    const usable = [...this.#byRevision.values()].filter((connection) => connection.mayRun(personaKey));
    for (const connection of usable) connection.warmUp();
    await Promise.all(usable.map((connection) => connection.firstStart(signal)));
    return usable;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#await([...this.#byRevision.values()].map((connection) => connection.close()));
  }

  async #await(stops: Promise<void>[]): Promise<void> {
    this.#stopping = Promise.all([this.#stopping, ...stops]).then(() => undefined);
    await this.#stopping;
  }
}
