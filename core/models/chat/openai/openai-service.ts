import { unescape as percentDecode } from 'node:querystring';
import type OpenAI from 'openai';
import { z } from 'zod';
import type { ProviderConfig } from '../config.ts';
import { parseJson } from '../parse-json.ts';
import { assertSendableKey, fetchOrRefusal, refusalIn, unreadable } from '../remote/failures.ts';
import type { ListedModel, Service, ServiceCall, ServiceEvent } from '../remote/service.ts';
import { readAnswer } from './answer.ts';
import { optionalFeatures, requestBody } from './request-body.ts';

/** Ollama lists no window, and cuts a longer prompt without a word. This is its smallest default. */
const OLLAMA_WINDOW_TOKENS = 4_096;
const NOT_FOR_CHAT = /embed|rerank|whisper|\btts\b|dall-e|moderation/i;

const tokens = z.int().positive().optional().catch(undefined);
const entrySchema = z.object({
  id: z.string(),
  owned_by: z.unknown().optional(),
  meta: z.object({ n_ctx: tokens }).nullish(), // llama.cpp
  context_length: tokens, // OpenRouter
  pricing: z.unknown().optional(), // OpenRouter
  max_model_len: tokens, // vLLM
  context_window: tokens, // Groq
});
const listingSchema = z.union([z.array(entrySchema), z.object({ data: z.array(entrySchema).nullable() })]);

/** The chat models in a `/models` answer, or nothing if it is no such answer. */
export function readListing(body: unknown): ListedModel[] | undefined {
  const listing = listingSchema.safeParse(body).data;
  if (!listing) return undefined;
  return (Array.isArray(listing) ? listing : (listing.data ?? []))
    .filter(({ id }) => !NOT_FOR_CHAT.test(id))
    .map(({ id, owned_by, meta, context_length, max_model_len, context_window, pricing }) => ({
      id,
      ...(pricing ? { isPriced: true as const } : {}),
      contextTokens:
        meta?.n_ctx ??
        context_length ??
        max_model_len ??
        context_window ??
        (owned_by === 'library' ? OLLAMA_WINDOW_TOKENS : undefined),
    }));
}

/** Where the API may be, likeliest first: people give the address with or without its version. */
function apiRootsOf({ origin, pathname }: URL): string[] {
  const path = pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  return /\/v\d/.test(path) ? [origin + path] : [`${origin}${path}/v1`, origin + path];
}

/** A 404 may also be about a model, or about OpenRouter's providers for it. */
function isMissingRoute(error: unknown): boolean {
  const refusal = refusalIn(error);
  return (
    refusal !== undefined &&
    [404, 405, 501].includes(refusal.status) &&
    !/\bmodel\b|endpoints found/i.test(refusal.body)
  );
}

export class OpenAiService implements Service {
  readonly name: string;
  readonly apiKey: string | undefined;
  readonly authAdvice: string;
  readonly defaultContextTokens = 8_192;
  readonly features = optionalFeatures;
  readonly #url: URL;
  #apiRoots: string[];

  constructor({ baseUrl, apiKey }: Extract<ProviderConfig, { kind: 'openai' }>) {
    this.#url = new URL(baseUrl);
    this.#apiRoots = apiRootsOf(this.#url);
    this.name = `The server at ${this.#url.origin}`;
    this.apiKey = apiKey?.trim() || undefined;
    this.authAdvice = `${this.apiKey ? 'Check the' : 'Give an'} API key in the model settings or RAPPORT_API_KEY.`;
  }

  async list(signal: AbortSignal): Promise<ListedModel[]> {
    try {
      const response = await this.#call((client) => client.models.list({ signal }).asResponse());
      const listed = readListing(parseJson(await response.text()));
      if (!listed) throw unreadable(this);
      return listed;
    } catch (error) {
      if (isMissingRoute(error)) return [];
      throw error;
    }
  }

  async *send(call: ServiceCall): AsyncIterable<ServiceEvent> {
    const { signal } = call;
    const body = requestBody(call);
    const response = await this.#call((client) => client.chat.completions.create(body, { signal }).asResponse());
    yield* readAnswer(response, this);
  }

  async #call(request: (client: OpenAI) => Promise<Response>): Promise<Response> {
    assertSendableKey(this.apiKey);
    let missingRoute: unknown;
    for (const apiRoot of this.#apiRoots) {
      try {
        const response = await request(await this.#clientFor(apiRoot));
        this.#apiRoots = [...new Set([apiRoot, ...this.#apiRoots])];
        return response;
      } catch (error) {
        if (!isMissingRoute(error)) throw error;
        missingRoute ??= error;
      }
    }
    throw missingRoute;
  }

  /** The SDK fills its headers from OPENAI_* variables and facts about this computer, so they are replaced whole. */
  async #clientFor(baseURL: string): Promise<OpenAI> {
    const { default: Client } = await import('openai');
    return new Client({
      baseURL,
      apiKey: 'unused',
      maxRetries: 0,
      logLevel: 'off',
      defaultQuery: Object.fromEntries(this.#url.searchParams),
      fetch: (url, init) => fetchOrRefusal(url, { ...init, headers: this.#headers() }),
    });
  }

  #headers(): Record<string, string> {
    const { username, password } = this.#url;
    const login = username && `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}`;
    const authorization = this.apiKey ? `Bearer ${this.apiKey}` : login;
    return { 'content-type': 'application/json', ...(authorization && { authorization }) };
  }
}
