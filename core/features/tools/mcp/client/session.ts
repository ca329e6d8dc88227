import {
  Client,
  type Tool as ListedTool,
  ProtocolError,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { packageVersion } from '../../../../platform/locations.ts';
import { excerpt } from '../../../../platform/text.ts';
import type { Tool, ToolInput } from '../../tool.ts';
import type { SecretValues } from '../config/secret-values.ts';
import type { Launch } from '../sql.ts';
import { unlessAborted, waitAtMost } from '../waiting.ts';
import { cappedFetch } from './capped-fetch.ts';
import { CommandTransport } from './command-transport.ts';
import { explain, isTimeout, reported, timedOut } from './explain.ts';
import type { Fault } from './fault.ts';
import { redactor } from './redact.ts';
import { resultText } from './result-text.ts';

export type ServerTool = Pick<Tool, 'name' | 'title' | 'description' | 'parameters'>;

const MAX_TITLE_CHARACTERS = 80;
const MAX_DESCRIPTION_CHARACTERS = 2_000;
const GOODBYE_MS = 500;
/** The protocol says 404 for a session that the server has forgotten, and many servers say 400. */
const FORGOTTEN_STATUSES = [400, 404];

interface SessionOptions {
  launch: Launch;
  values: SecretValues;
  environment: Record<string, string>;
  /** Aborted with a `Fault`, by the session or by its owner, when it can no longer be used. The owner then closes it. */
  ending: AbortController;
  onLog(text: string): void;
  /** Called once it is connected, and whenever the list changes. */
  onTools(tools: ServerTool[]): void;
}

/** One run of a server, or one connection to it. No text leaves here with a secret value in it. */
export class Session {
  readonly #options: SessionOptions;
  readonly #redact: (text: string) => string;
  readonly #client: Client;
  #transport: Transport | undefined;
  #listed: ListedTool[] = [];

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#redact = redactor(options.values);
    const onChanged = (error: Error | null, tools: ListedTool[] | null) =>
      tools ? this.#takeTools(tools) : this.#log(`Its changed tools could not be listed: ${error?.message}`);
    this.#client = new Client(
      { name: 'rapport', version: packageVersion() },
      { listChanged: { tools: { onChanged } } },
    );
    this.#client.setNotificationHandler('notifications/message', ({ params: { level, data } }) =>
      this.#log(`${level}: ${typeof data === 'string' ? data : JSON.stringify(data)}`),
    );
  }

  /** Leaves nothing running when it fails. */
  async open(seconds: number): Promise<void> {
    const { ending } = this.#options;
    const timer = setTimeout(() => ending.abort(timedOut('start', seconds)), seconds * 1_000);
    try {
      await unlessAborted(this.#handshake(seconds * 1_000), ending.signal);
    } catch (thrown) {
      ending.abort(explain(thrown, this.#redact));
      await this.close();
      throw ending.signal.reason;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Null if the server had forgotten this session, in which case nothing ran and a new session may try. */
  async call(name: string, input: ToolInput, seconds: number, stop: AbortSignal): Promise<string | null> {
    const { ending } = this.#options;
    const signal = AbortSignal.any([stop, ending.signal]);
    const listed = this.#listed.find((tool) => tool.name === name);
    // Only text is passed on, so the server's own patterns need not be compiled and run here.
    const toolDefinition = listed && { ...listed, outputSchema: undefined };
    const result = await this.#client
      .callTool({ name, arguments: input }, { signal, timeout: seconds * 1_000, toolDefinition })
      .catch((thrown) => {
        signal.throwIfAborted();
        const fault = isTimeout(thrown) ? timedOut('answer', seconds) : explain(thrown, this.#redact);
        // A server that has hung would hang the next call too. Only one that answered in good order is kept.
        if (!(thrown instanceof ProtocolError)) ending.abort(fault);
        const isRefused = thrown instanceof SdkHttpError && FORGOTTEN_STATUSES.includes(thrown.status);
        if (isRefused && this.#transport?.sessionId) return null;
        throw fault;
      });
    const text = result && this.#redact(resultText(result));
    if (result?.isError) throw reported(text ?? '');
    return text;
  }

  async close(): Promise<void> {
    const transport = this.#transport;
    if (transport instanceof StreamableHTTPClientTransport) await waitAtMost(GOODBYE_MS, transport.terminateSession());
    await transport?.close();
  }

  async #handshake(timeout: number): Promise<void> {
    // Some older commands exit when anything precedes `initialize`, so only a refusal of that leads to the newer opening.
    if (this.#options.launch.type === 'http') await this.#connect('auto', timeout);
    else {
      await this.#connect('legacy', timeout).catch(async (thrown) => {
        if (!(thrown instanceof ProtocolError)) throw thrown;
        await this.close();
        await this.#connect('auto', timeout);
      });
    }
    const hasTools = this.#client.getServerCapabilities()?.tools;
    this.#takeTools(hasTools ? (await this.#client.listTools(undefined, { timeout })).tools : []);
  }

  async #connect(mode: 'auto' | 'legacy', timeout: number): Promise<void> {
    const { launch, values, environment, ending } = this.#options;
    ending.signal.throwIfAborted();
    const onFault = (fault: Fault) => ending.abort(fault);
    this.#transport =
      launch.type === 'stdio'
        ? new CommandTransport({ launch, values, environment, onFault, onLog: (text) => this.#log(text) })
        : new StreamableHTTPClientTransport(new URL(launch.url), {
            requestInit: { headers: values },
            fetch: cappedFetch(onFault),
          });
    this.#client.setVersionNegotiation({ mode });
    await this.#client.connect(this.#transport, { timeout });
  }

  #takeTools(tools: ListedTool[]): void {
    if (this.#options.ending.signal.aborted) return;
    // Rapport does not run tools as background tasks.
    this.#listed = tools.filter(({ execution }) => execution?.taskSupport !== 'required');
    const described = this.#listed.map(({ name, title, annotations, description = '', inputSchema }) => ({
      name,
      title: excerpt(this.#redact(title || annotations?.title || name), MAX_TITLE_CHARACTERS),
      description: excerpt(this.#redact(description), MAX_DESCRIPTION_CHARACTERS),
      parameters: JSON.parse(JSON.stringify(inputSchema), (_key, value) =>
        typeof value === 'string' ? this.#redact(value) : value,
      ),
    }));
    this.#options.onTools(described);
  }

  #log(text: string): void {
    this.#options.onLog(this.#redact(text));
  }
}
