import { RapportError } from '../../../platform/errors.ts';
import { parseJson } from '../parse-json.ts';

function messageIn(body: unknown): string {
  if (typeof body === 'string') return body.trimStart().startsWith('<') ? '' : body;
  if (typeof body !== 'object' || body === null) return '';
  const fields = new Map(Object.entries(body));
  return ['error', 'message', 'detail', 'msg', '0'].map((key) => messageIn(fields.get(key))).find(Boolean) ?? '';
}

function waitAskedFor(body: string, headers?: Headers): number | undefined {
  const header = headers?.get('retry-after');
  const seconds = header ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  if (!seconds) return undefined;
  const waitMs = Number.isNaN(Number(seconds)) ? Date.parse(seconds) - Date.now() : Number(seconds) * 1000;
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

/** An error as a service sent it, in a response or inside a stream. It may echo the request, so it stays in here. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: string;
  /** The service's own sentence about it. */
  readonly detail: string;
  readonly retryAfterMs: number | undefined;

  constructor(status: number, body: string, headers?: Headers) {
    super(`Status ${status}`);
    this.status = status;
    this.body = body;
    this.detail = messageIn(parseJson(body) ?? body);
    this.retryAfterMs = waitAskedFor(body, headers);
  }

  /** An error that arrived with status 200 carries its real status inside, if anywhere. */
  static inStream(body: string): Refusal {
    return new Refusal(Number(/"(?:code|status)":\s*"?([45]\d\d)\b/.exec(body)?.[1] ?? 500), body);
  }
}

/** The error and all that caused it, outermost first. */
export function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

export function refusalIn(error: unknown): Refusal | undefined {
  return causesOf(error).find((cause) => cause instanceof Refusal);
}

/** The SDKs' `fetch`. Their own errors lose the headers or the body, and both are needed to decide on a retry. */
export async function fetchOrRefusal(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await fetch(input, init);
  if (response.ok) return response;
  throw new Refusal(response.status, await response.text().catch(() => ''), response.headers);
}

/** Checked here because the error that `fetch` gives for a bad header quotes the header. */
export function assertSendableKey(apiKey: string | undefined): void {
  if (apiKey === undefined || /^[ -~]+$/.test(apiKey)) return;
  throw new RapportError('PROVIDER_AUTH', 'The API key holds a line break or an unusual character. Paste it again.');
}
