import { stripVTControlCharacters } from 'node:util';
import { type Clock, isoTime } from '../../../../platform/clock.ts';
import { cancelled, closed, RapportError } from '../../../../platform/errors.ts';
import type { ToolInput } from '../../tool.ts';
import { readValues, valueNames } from '../config/secret-values.ts';
import type { McpContext } from '../context.ts';
import type { StoredServer } from '../sql.ts';
import type { LogLine } from '../views.ts';
import { unlessAborted, waitAtMost } from '../waiting.ts';
import { McpServerError } from './server-error.ts';
import type { ServerTool, Session } from './session.ts';

const MAX_LINES = 200;
const MAX_LINE_CHARACTERS = 1_000;
const ANNOUNCE_EVERY_MS = 500;

/** The last things that a server said, in memory only. */
export class ServerLog {
  readonly #clock: Clock;
  readonly #announce: () => void;
  readonly #lines: { id: number; at: number; text: string }[] = [];
  #count = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(clock: Clock, announce: () => void) {
    this.#clock = clock;
    this.#announce = announce;
  }

  add(line: string): void {
    const text = stripVTControlCharacters(line.slice(0, MAX_LINE_CHARACTERS)).trimEnd();
    if (text === '') return;
    if (this.#lines.push({ id: ++this.#count, at: this.#clock.now(), text }) > MAX_LINES) this.#lines.shift();
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#announce();
    }, ANNOUNCE_EVERY_MS).unref();
  }

  lines(): LogLine[] {
    return this.#lines.map((line) => ({ ...line, at: isoTime(line.at) }));
  }
}

/** How long after a server is first started turns still wait for it. */
const FIRST_START_MS = 10_000;
/** A first `npx` or `uvx` downloads the server, however short its calls are. */
const LEAST_START_SECONDS = 60;
const RETRY_AFTER_MS = 30_000;

interface Attempt {
  ending: AbortController;
  session: Promise<Session>;
}

/** One revision of a server, through as many starts and failures as it has. */
export class Connection {
  server: StoredServer;
  status: 'idle' | 'connecting' | 'connected' | 'failed' = 'idle';
  error: RapportError | undefined;
  /** They outlast a crash, since calling one starts the server again. */
  tools: ServerTool[] = [];
  readonly log: ServerLog;
  readonly #context: McpContext;
  #attempt: Attempt | undefined;
  #ended: Promise<unknown> = Promise.resolve();
  #firstStart: Promise<void> | undefined;
  #failedAt = 0;
  #isClosed = false;

  constructor(context: McpContext, server: StoredServer) {
    this.#context = context;
    this.server = server;
    this.log = new ServerLog(context.clock, () => this.#announce());
  }

  /** Whether this revision is the stored one, confirmed, and enabled for the persona, or for any. */
  mayRun(personaKey?: string): boolean {
    if (this.#isClosed) return false;
    const { table } = this.#context;
    const stored = table.list().find(({ revision }) => revision === this.server.revision);
    if (!stored?.isConfirmed) return false;
    return table.personaKeys(stored.id).some((key) => key === (personaKey ?? key));
  }

  /** Connects in the background, if it may and has not just failed. */
  warmUp(): void {
    const isResting = this.status === 'failed' && this.#context.clock.now() - this.#failedAt < RETRY_AFTER_MS;
    if (!this.#attempt && !isResting && this.mayRun()) this.#connect();
  }

  restart(): void {
    void this.stop();
    this.warmUp();
  }

  /** Resolves at once except in the first moments of the first start, so a dead server delays no later turn. */
  async firstStart(signal: AbortSignal): Promise<void> {
    if (this.#firstStart) await unlessAborted(this.#firstStart, signal);
  }

  async call(tool: string, input: ToolInput, signal: AbortSignal): Promise<string> {
    const callOnce = async () => {
      signal.throwIfAborted();
      if (!this.mayRun()) throw new McpServerError('has been switched off.');
      const session = await unlessAborted((this.#attempt ?? this.#connect()).session, signal);
      return session.call(tool, input, this.server.timeoutSeconds, signal);
    };
    try {
      const text = (await callOnce()) ?? (await callOnce());
      if (text === null) throw new McpServerError('keeps forgetting this connection. Check the server.');
      return text;
    } catch (thrown) {
      throw signal.aborted ? cancelled() : this.#named(thrown);
    }
  }

  async stop(): Promise<void> {
    if (this.status !== 'idle') {
      this.tools = [];
      this.#firstStart = undefined;
      this.#become('idle');
    }
    this.#attempt?.ending.abort(new McpServerError('was stopped before it answered.'));
    await this.#ended;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.stop();
  }

  #connect(): Attempt {
    const ending = new AbortController();
    const opening = this.#open(ending, this.#ended);
    const attempt = { ending, session: unlessAborted(opening, ending.signal) };
    this.#attempt = attempt;
    ending.signal.addEventListener('abort', () => {
      this.#attempt = undefined;
      this.#ended = opening.then((session) => session.close()).catch(() => undefined);
      if (this.status !== 'idle') this.#noteFailure(ending.signal.reason);
    });
    opening.catch((thrown) => ending.abort(thrown));
    const hasStarted = attempt.session.catch(() => undefined);
    this.#firstStart ??= waitAtMost(FIRST_START_MS, hasStarted);
    this.#become('connecting');
    return attempt;
  }

  /** It waits for the process before it to end, which may hold a port or a lock that this one needs. */
  async #open(ending: AbortController, previous: Promise<unknown>): Promise<Session> {
    const { launch, timeoutSeconds } = this.server;
    const [values, { Session }] = await Promise.all([
      readValues(this.#context.secrets, this.server),
      import('./session.ts'),
      previous,
    ]);
    const missing = valueNames(launch).filter((name) => !Object.hasOwn(values, name));
    if (missing.length > 0) {
      const advice = 'What the desktop app saves, only it can read. Edit the server and enter it again.';
      throw new McpServerError(`has no value for ${missing.join(', ')}. ${advice}`);
    }
    const session = new Session({
      launch,
      values,
      ending,
      environment: launch.type === 'stdio' ? await this.#context.environment() : {},
      onLog: (text) => this.log.add(text),
      onTools: (tools) => {
        this.tools = tools;
        this.#become('connected');
      },
    });
    await session.open(Math.max(timeoutSeconds, LEAST_START_SECONDS));
    return session;
  }

  #noteFailure(reason: unknown): void {
    if (this.status === 'connecting') this.tools = [];
    this.#failedAt = this.#context.clock.now();
    this.#become('failed', this.#named(reason));
  }

  #become(status: Connection['status'], error?: RapportError): void {
    if (status !== this.status) this.#context.log(`mcp: "${this.server.name}" ${status}`);
    this.status = status;
    this.error = error;
    if (error) this.log.add(error.message);
    this.#announce();
  }

  #announce(): void {
    if (!this.#isClosed) this.#context.events.changed('mcp');
  }

  #named(thrown: unknown): RapportError {
    const fault =
      thrown instanceof McpServerError ? thrown : new McpServerError(`could not be used: ${String(thrown)}`);
    return new RapportError(fault.code, `The MCP server "${this.server.name}" ${fault.message}`, { retryable: true });
  }
}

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
