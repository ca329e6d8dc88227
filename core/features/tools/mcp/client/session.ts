import type { CallToolResult } from '@modelcontextprotocol/client';
import {
  Client,
  type Tool as ListedTool,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { packageVersion } from '../../../../platform/locations.ts';
import { excerpt } from '../../../../platform/text.ts';
import type { Tool, ToolInput } from '../../tool.ts';
import type { SecretValues } from '../config/secret-values.ts';
import { redactor } from '../config/secret-values.ts';
import { withTokens } from '../config/tokens.ts';
import type { Launch } from '../sql.ts';
import { unlessAborted, waitAtMost } from '../waiting.ts';
import { cappedFetch } from './capped-fetch.ts';
import { CommandTransport } from './command-transport.ts';
import { McpServerError } from './server-error.ts';

function omitted(kind: string, base64: string, ...details: (string | undefined)[]): string {
  const size = `${Math.ceil(Buffer.byteLength(base64, 'base64') / 1024)} KB`;
  return `[${kind} that is not shown: ${[...details.filter(Boolean), size].join(', ')}]`;
}

function blockText(block: CallToolResult['content'][number]): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'image':
      return omitted('An image', block.data, block.mimeType);
    case 'audio':
      return omitted('A sound', block.data, block.mimeType);
    case 'resource_link':
      return `[A link to ${block.title ?? block.name}: ${block.uri}]`;
    case 'resource': {
      const { resource } = block;
      if ('text' in resource) return `[${resource.uri}]\n${resource.text}`;
      return omitted('A file', resource.blob, resource.uri, resource.mimeType);
    }
  }
}

/** A result as text for a model. Structured content counts only where no text repeats it. */
export function resultText({ content, structuredContent }: CallToolResult): string {
  const needsStructure = structuredContent !== undefined && !content.some(({ type }) => type === 'text');
  return [...content.map(blockText), ...(needsStructure ? [JSON.stringify(structuredContent)] : [])].join('\n');
}

const MAX_QUOTED_CHARACTERS = 1_000;

const isTimeout = (thrown: unknown) => thrown instanceof SdkError && thrown.code === SdkErrorCode.RequestTimeout;

export function timedOut(what: string, seconds: number): McpServerError {
  const time = `${seconds} second${seconds === 1 ? '' : 's'}`;
  return new McpServerError(`did not ${what} within ${time}. If it needs longer, raise its timeout.`, 'TOOL_TIMEOUT');
}

export function reported(text: string): McpServerError {
  return new McpServerError(`reported an error: ${excerpt(text, MAX_QUOTED_CHARACTERS) || 'it gave no reason.'}`);
}

function httpAdvice(status: number): string {
  if (status === 401 || status === 403) return 'Check the token in its headers. Rapport does not sign in with OAuth.';
  if (status >= 300 && status < 400) return 'It has moved: give its new address.';
  return status >= 500 || status === 429 ? 'Try again later.' : 'Check that the address is a Streamable HTTP endpoint.';
}

/** Puts what the SDK threw into plain words. */
export function explain(thrown: unknown, redact: (text: string) => string): McpServerError {
  if (thrown instanceof McpServerError) return thrown;
  if (thrown instanceof SdkHttpError)
    return new McpServerError(`answered HTTP ${thrown.status}. ${httpAdvice(thrown.status)}`);
  if (!(thrown instanceof Error)) return reported(redact(String(thrown)));
  if (thrown instanceof SdkError && thrown.cause) return explain(thrown.cause, redact);
  const isGarbled =
    thrown instanceof SyntaxError ||
    (thrown instanceof SdkError &&
      [SdkErrorCode.ClientHttpUnexpectedContent, SdkErrorCode.InvalidResult].includes(thrown.code));
  if (isGarbled) return new McpServerError('answered with something that is not MCP. Check its address or command.');
  return reported(redact(thrown.message));
}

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
  /** Aborted with a `McpServerError`, by the session or by its owner, when it can no longer be used. The owner then closes it. */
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
    const { environment, ending } = this.#options;
    const { launch, values } = withTokens(this.#options.launch, this.#options.values);
    ending.signal.throwIfAborted();
    const onFault = (fault: McpServerError) => ending.abort(fault);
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
