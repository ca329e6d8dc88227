import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { notFound, RapportError } from '../../../platform/errors.ts';
import { DEFAULT_USER_ID } from '../../profiles/index.ts';
import type { Connections } from './client/connection.ts';
import { fieldError, readEntry } from './config/entry.ts';
import { fillValues, readValues, removeValues, saveValues, valueNames } from './config/secret-values.ts';
import { withoutTokens } from './config/tokens.ts';
import type { McpContext } from './context.ts';
import type { StoredServer } from './sql.ts';
import type { LogLine, ServerChange, ServerView } from './views.ts';

const DEFAULT_TIMEOUT_SECONDS = 60;

/** What the user can do with MCP servers. */
export class Servers {
  readonly #context: McpContext;
  readonly #connections: Connections;
  #lastEdit: Promise<unknown> = Promise.resolve();

  constructor(context: McpContext, connections: Connections) {
    this.#context = context;
    this.#connections = connections;
  }

  list(userId?: string): ServerView[] {
    return this.#context.table.list().map((server) => this.#view(server, userId));
  }

  logs(id: string): LogLine[] {
    return this.#connections.of(this.#stored(id)).log.lines();
  }

  /** Adds all the servers in pasted or parsed settings, or none. They do not run until they are confirmed. */
  add(config: unknown): Promise<ServerView[]> {
    return this.#inTurn(async () => {
      const { store, table, secrets } = this.#context;
      const { readConfig } = await import('./config/entry.ts');
      const taken = table.list().map(({ name }) => name);
      const added = readConfig(config).map(({ name, ...entry }) => {
        checkFree(name, taken);
        taken.push(name);
        const fresh = { id: randomUUID(), revision: randomUUID(), isConfirmed: false };
        const server = { ...fresh, name, launch: entry.launch, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS };
        return { server, values: fillValues(name, entry) };
      });
      for (const { server, values } of added) await saveValues(secrets, server, values);
      store.transaction(() => {
        for (const { server } of added) table.save(server);
      });
      await this.#changed();
      return added.map(({ server }) => this.#view(server));
    });
  }

  /** A change to the command, the address or a value stops the server, and withdraws its confirmation and allowances. */
  update(id: string, change: ServerChange, userId = DEFAULT_USER_ID): Promise<ServerView> {
    return this.#inTurn(async () => {
      const { store, table, secrets, personas, clock } = this.#context;
      const before = this.#stored(id);
      const { name = before.name, timeoutSeconds = before.timeoutSeconds, config, alwaysAllow = {} } = change;
      const enabling = Object.entries(change.personas ?? {}).map(([key, isEnabled]) => {
        return { key: personas.get(key).persona.key, isEnabled };
      });
      const others = table.list().flatMap((other) => (other.id === id ? [] : other.name));
      checkFree(name, others);
      const renamed = { ...before, name, timeoutSeconds };
      const server = config ? await this.#relaunched(renamed, config) : renamed;
      const isRelaunched = server.revision !== before.revision;
      store.transaction(() => {
        table.save(server);
        if (isRelaunched) table.withdrawAllowances(id);
        for (const { key, isEnabled } of enabling) table.setEnabled(id, key, isEnabled);
        for (const [tool, isAllowed] of Object.entries(alwaysAllow)) {
          if (isAllowed) store.users.ensure(userId, clock.now());
          table.setAllowed(id, userId, tool, isAllowed);
        }
      });
      await this.#changed();
      if (isRelaunched) await removeValues(secrets, before);
      return this.#view(server, userId);
    });
  }

  /** Lets the revision that was shown run, and starts it. */
  confirm(id: string, revision: string): Promise<ServerView> {
    return this.#inTurn(async () => {
      const server = { ...this.#stored(id), isConfirmed: true };
      if (server.revision !== revision) {
        throw fieldError('revision', `is not the current one of "${server.name}". Look at its command again`);
      }
      this.#context.table.save(server);
      this.#connections.of(server).warmUp();
      await this.#changed();
      return this.#view(server);
    });
  }

  reconnect(id: string): ServerView {
    const server = this.#stored(id);
    const connection = this.#connections.of(server);
    if (!connection.mayRun()) {
      const reason = server.isConfirmed
        ? 'is off for every persona. Enable it for one'
        : 'is not confirmed. Confirm it';
      throw new RapportError('FORBIDDEN', `The MCP server "${server.name}" ${reason} first.`);
    }
    connection.restart();
    return this.#view(server);
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const server = this.#stored(id);
      this.#context.table.delete(id);
      await this.#changed();
      await removeValues(this.#context.secrets, server);
    });
  }

  /** A server that was added in format 7 may still have a token in the database. */
  moveTokens(): Promise<void> {
    return this.#inTurn(async () => {
      const { table, secrets, store } = this.#context;
      for (const server of table.list()) {
        const { launch, tokens } = withoutTokens(server.launch);
        if (isDeepStrictEqual(launch, server.launch)) continue;
        const before = { launch, values: await readValues(secrets, server) };
        // What the desktop app saved, only it can save again.
        if (valueNames(server.launch).some((name) => !Object.hasOwn(before.values, name))) continue;
        const values = fillValues(server.name, { launch, values: { ...before.values, ...tokens } }, before);
        await saveValues(secrets, { ...server, launch }, values);
        table.save({ ...server, launch });
        store.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        await this.#changed();
      }
    });
  }

  /** The server as `config` describes it, with its new values saved. It is the same one if nothing differs. */
  async #relaunched(server: StoredServer, config: unknown): Promise<StoredServer> {
    const { secrets } = this.#context;
    const before = { launch: server.launch, values: await readValues(secrets, server) };
    const entry = readEntry(server.name, config);
    const values = fillValues(server.name, entry, before);
    if (isDeepStrictEqual({ launch: entry.launch, values }, before)) return server;
    const changed = { ...server, launch: entry.launch, revision: randomUUID(), isConfirmed: false };
    await saveValues(secrets, changed, values);
    return changed;
  }

  /** Edits span the database and the secrets' file, so they run one at a time. */
  #inTurn<Result>(edit: () => Promise<Result>): Promise<Result> {
    const result = this.#lastEdit.then(edit);
    this.#lastEdit = result.catch(() => undefined);
    return result;
  }

  #changed(): Promise<void> {
    const settled = this.#connections.follow();
    this.#context.events.changed('mcp');
    return settled;
  }

  #stored(id: string): StoredServer {
    const server = this.#context.table.list().find((stored) => stored.id === id);
    if (server) return server;
    throw notFound('MCP server', id);
  }

  #view(server: StoredServer, userId = DEFAULT_USER_ID): ServerView {
    const { table } = this.#context;
    const { isConfirmed, ...shown } = server;
    const { status, error, tools } = this.#connections.of(server);
    const personaKeys = table.personaKeys(server.id);
    const running = personaKeys.length > 0 ? status : 'off';
    return {
      ...shown,
      status: isConfirmed ? running : 'unconfirmed',
      error: error?.toJSON() ?? null,
      personaKeys,
      tools: tools.map(({ name, title, description }) => ({ name, title, description })),
      alwaysAllowed: table.allowedTools(server.id, userId),
    };
  }
}

function checkFree(name: string, taken: string[]): void {
  if (!taken.includes(name)) return;
  throw fieldError('name', `"${name}" belongs to another server. Edit that one, or choose another name`);
}
