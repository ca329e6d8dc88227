import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { overflowError } from '../context-window.ts';
import type { ModelRequest } from '../language-model.ts';
import { textsOf } from '../messages.ts';
import { parseJson } from '../parse-json.ts';
import type { Service } from './service.ts';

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

const OVERFLOW =
  /exceed_context_size|context[_ ](?:length|size|window)|maximum context|prompt is too long|input token count|too many (?:input )?tokens/i;
const WINDOW_SIZE =
  /(?:"n_ctx":|context (?:length|size|window)(?: is| of)?(?: only)?|tokens allowed|tokens >)\s*\(?(\d{3,})/i;
const BAD_KEY = /API_KEY_INVALID|api key (?:not valid|expired)|(?:invalid|incorrect)[_ ]api[_ ]key/i;
const UNKNOWN_MODEL =
  /model_not_found|(?:invalid|unknown|not a valid|no such) model|no models? loaded|\bmodels?\b.{0,100}(?:not found|does not exist|no longer available|decommissioned|retired)/i;
/** Google names the exhausted quota in its details; its sentence about billing is the same for a minute's limit. */
const SPENT_QUOTA = /PerDay|per[- ]day|insufficient_quota/i;
const MODERATED = /content_filter|content_policy|flagged|moderation/i;
const DROPPED = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'];
const DETAIL_CHARACTERS = 300;
/** A run this long that is also in the prompt is taken for an echo of it. */
const ECHO_CHARACTERS = 20;

export interface Circumstances {
  service: Service;
  modelId?: string;
  request?: ModelRequest;
}

export function windowReportedIn(refusal: Refusal): number | undefined {
  return Number(WINDOW_SIZE.exec(refusal.body)?.[1]) || undefined;
}

function echoes(detail: string, request: ModelRequest): boolean {
  return textsOf(request).some((text) => {
    if (text.length < ECHO_CHARACTERS) return text.length >= ECHO_CHARACTERS / 2 && detail.includes(text);
    const runs = Array.from({ length: detail.length - ECHO_CHARACTERS + 1 }, (_, at) =>
      detail.slice(at, at + ECHO_CHARACTERS),
    );
    return runs.some((run) => text.includes(run));
  });
}

/** The service's own words, unless they repeat the conversation, and never with the key. */
function quoted({ detail }: Refusal, { service, request }: Circumstances): string {
  const keyless = service.apiKey ? detail.replaceAll(service.apiKey, '[key]') : detail;
  const short = keyless.slice(0, DETAIL_CHARACTERS).trim();
  return short === '' || (request && echoes(short, request)) ? '' : ` It said: "${short.replace(/\s+/g, ' ')}"`;
}

function explainRefusal(refusal: Refusal, circumstances: Circumstances): RapportError {
  const { status, body, retryAfterMs } = refusal;
  const { service, modelId } = circumstances;
  const { name } = service;
  const said = quoted(refusal, circumstances);

  if (status === 402 || (status === 429 && SPENT_QUOTA.test(body))) {
    const advice = 'Wait for it to renew, check your plan, or choose another model.';
    return new RapportError('PROVIDER_QUOTA', `${name} says that your quota or credit is used up. ${advice}`);
  }
  if (status === 429) {
    const wait = retryAfterMs ? `${Math.ceil(retryAfterMs / 1000)} s` : 'a moment';
    const message = `${name} is limiting the rate of requests. Wait ${wait} and try again.`;
    return new RapportError('PROVIDER_RATE_LIMITED', message, { retryable: true });
  }
  if (status < 500 && MODERATED.test(body)) return blocked(service, 'content filter');
  if (status === 401 || status === 403 || BAD_KEY.test(body)) {
    // A 401 often quotes part of the key.
    const reason = status === 403 ? said : '';
    return new RapportError('PROVIDER_AUTH', `${name} refused the credentials. ${service.authAdvice}${reason}`);
  }
  if (modelId && (status === 413 || OVERFLOW.test(body))) return overflowError(modelId);
  if (modelId && (UNKNOWN_MODEL.test(body) || (status === 404 && (service.defaultModels || body.includes(modelId))))) {
    const message = `${name} has no model called ${modelId}; it may have been retired. Choose a model from its list.`;
    return new RapportError('PROVIDER_UNKNOWN_MODEL', message + said);
  }
  if (status === 404 || status === 405) {
    const message = `${name} has nothing at this address (status ${status}). Check the base URL and the model.`;
    return new RapportError('PROVIDER_REJECTED', message + said);
  }
  if (status >= 500 || status === 408) {
    const message = `${name} failed (status ${status}). Try again in a moment.`;
    return new RapportError('PROVIDER_FAILED', message + said, { retryable: true });
  }
  const message = `${name} rejected the request (status ${status}). Check the model settings.`;
  return new RapportError('PROVIDER_REJECTED', message + said);
}

export function blocked({ name }: Service, reason: string): RapportError {
  const message = `${name} blocked this exchange (${reason}). Reword the message, try again, or choose another model.`;
  return new RapportError('PROVIDER_BLOCKED', message, { retryable: true });
}

export function interrupted({ name }: Service): RapportError {
  return new RapportError('PROVIDER_INTERRUPTED', `${name} broke off before the answer was complete. Try again.`, {
    retryable: true,
  });
}

export function timedOut({ name }: Service, silenceMs: number): RapportError {
  const advice = 'Try again, choose a faster model, or raise timeoutMs.';
  return new RapportError('PROVIDER_TIMEOUT', `${name} was silent for ${silenceMs / 1000} s. ${advice}`, {
    retryable: true,
  });
}

export function unreadable({ name }: Service): RapportError {
  const message = `${name} sent something that is not a model's answer. Check the base URL, and try again.`;
  return new RapportError('PROVIDER_FAILED', message, { retryable: true });
}

/** Whatever a call threw, as an error that says what to change. It keeps no cause, which could hold the request. */
export function explain(error: unknown, circumstances: Circumstances): RapportError {
  const { service } = circumstances;
  const causes = causesOf(error);
  const explained = causes.find((cause) => cause instanceof RapportError);
  if (explained) return explained;
  const refusal = refusalIn(error);
  if (refusal) return explainRefusal(refusal, circumstances);

  const systemCode = causes.map(systemCodeOf).findLast(Boolean);
  const says = (words: RegExp) => causes.some(({ message }) => words.test(message));
  if (DROPPED.includes(systemCode ?? '') || says(/^terminated$|^Incomplete JSON/)) return interrupted(service);
  if (!systemCode && !says(/^fetch failed$/)) return unreadable(service);
  const advice = 'Check the address and your connection, and that the server is running.';
  const message = `${service.name} could not be reached${systemCode ? ` (${systemCode})` : ''}. ${advice}`;
  return new RapportError('PROVIDER_UNREACHABLE', message, { retryable: true });
}
