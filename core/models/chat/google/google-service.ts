import type { GenerateContentResponse, GoogleGenAI, GoogleGenAIOptions, Part } from '@google/genai';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { DEFAULT_GEMINI_MODELS, DEFAULT_VERTEX_LOCATION, type ProviderConfig } from '../config.ts';
import type { TokenUsage } from '../language-model.ts';
import { assertSendableKey, blocked, causesOf, fetchOrRefusal, Refusal, refusalIn } from '../remote/failures.ts';
import type { ListedModel, Service, ServiceCall, ServiceEvent } from '../remote/service.ts';
import { unlessAborted } from '../watchdog.ts';
import { assertSoundCalls, callsIn, optionalFeatures, parametersOf } from './request.ts';

export type GoogleConfig = Extract<ProviderConfig, { kind: 'gemini' | 'vertex' }>;

/** These values become part of a host name or a path. */
export function assertPlainName(field: string, value: string, shape: RegExp): void {
  if (shape.test(value)) return;
  throw new RapportError('INVALID_ARGUMENT', `${field} has characters that Google does not allow. Check its spelling.`);
}

function vertexHost(location: string): string {
  if (location === 'global') return 'https://aiplatform.googleapis.com';
  if (location === 'us' || location === 'eu') return `https://aiplatform.${location}.rep.googleapis.com`;
  return `https://${location}-aiplatform.googleapis.com`;
}

function endpoint(address: string, defaultVersion: string): Pick<GoogleGenAIOptions, 'apiVersion' | 'httpOptions'> {
  const [, baseUrl, apiVersion = defaultVersion] = /^(.*?)(?:\/(v\d\w*))?\/*$/.exec(address) ?? [];
  return { apiVersion, httpOptions: { baseUrl, fetch: fetchOrRefusal } };
}

/** Every option is given, because the SDK takes a missing one from the environment. */
function optionsOf(config: GoogleConfig, apiKey?: string): GoogleGenAIOptions {
  assertSendableKey(apiKey);
  if (config.kind === 'gemini') {
    if (!apiKey) {
      throw new RapportError(
        'PROVIDER_AUTH',
        'The Gemini API needs an API key. Get one at https://aistudio.google.com/apikey and put it in the model settings or RAPPORT_API_KEY.',
      );
    }
    return {
      vertexai: false,
      apiKey,
      ...endpoint(config.baseUrl ?? 'https://generativelanguage.googleapis.com', 'v1'),
    };
  }
  const { projectId, location = DEFAULT_VERTEX_LOCATION } = config;
  assertPlainName('projectId', projectId, /^\w[\w.:-]*$/);
  assertPlainName('location', location, /^[a-z0-9-]+$/);
  return {
    vertexai: true,
    project: projectId,
    location,
    apiKey,
    googleAuthOptions: { projectId },
    ...endpoint(config.baseUrl ?? vertexHost(location), 'v1beta1'),
  };
}

export async function openClient(config: GoogleConfig, apiKey?: string): Promise<GoogleGenAI> {
  const options = optionsOf(config, apiKey);
  const { GoogleGenAI: Client } = await import('@google/genai');
  // The constructor tells stdout which variables it is ignoring, and stdout belongs to the command line's results.
  const { debug } = console;
  console.debug = () => {};
  try {
    return new Client(options);
  } finally {
    console.debug = debug;
  }
}

const BLOCKING_FINISH = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|LANGUAGE|ARMOR/;
const NOT_FOR_CHAT = /embed|tts|image|audio|live/;
const NETWORK_FAULT = /^(?:UND_ERR|ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|E\w+UNREACH)/;
const SIGN_IN = 'Run `gcloud auth application-default login`, set GOOGLE_APPLICATION_CREDENTIALS, or give an API key.';

/** Gemini models, through the Gemini API or Vertex AI. */
export class GoogleService implements Service {
  readonly name: string;
  readonly apiKey: string | undefined;
  readonly authAdvice: string;
  /** Less than these models take: every prompt token is paid for on every turn. */
  readonly defaultContextTokens = 131_072;
  readonly defaultModels = DEFAULT_GEMINI_MODELS;
  readonly alwaysReasons = true;
  readonly features = optionalFeatures;
  readonly #config: GoogleConfig;
  #client: GoogleGenAI | undefined;

  constructor(config: GoogleConfig) {
    this.#config = config;
    this.name = config.kind === 'gemini' ? 'The Gemini API' : 'Vertex AI';
    this.apiKey = config.apiKey?.trim() || undefined;
    this.authAdvice = this.apiKey
      ? 'Check the API key in the model settings or RAPPORT_API_KEY.'
      : `Check that the project has Vertex AI switched on and that your account may use it. ${SIGN_IN}`;
  }

  async list(signal: AbortSignal): Promise<ListedModel[]> {
    const config = { abortSignal: signal, pageSize: 100, queryBase: true };
    const listed: ListedModel[] = [];
    for await (const { name = '', supportedActions } of await this.#call(({ models }) => models.list({ config }))) {
      const id = name.replace(/^.*\//, '');
      const canChat = supportedActions?.includes('generateContent') ?? id.startsWith('gemini');
      if (canChat && !NOT_FOR_CHAT.test(id)) listed.push({ id });
    }
    return listed;
  }

  async *send(call: ServiceCall): AsyncIterable<ServiceEvent> {
    assertPlainName('The model id', call.modelId, /^\w(?!.*\.\.)[\w./@:-]*$/);
    // Fetching default credentials takes no signal.
    const opening = this.#call(({ models }) => models.generateContentStream(parametersOf(call)));
    try {
      yield* this.#read(await unlessAborted(opening, call.signal));
    } catch (error) {
      throw error instanceof Error && error.name === 'ApiError' ? Refusal.inStream(jsonIn(error.message)) : error;
    }
  }

  async *#read(chunks: AsyncIterable<GenerateContentResponse>): AsyncIterable<ServiceEvent> {
    let finishReason: string | undefined;
    let usage: TokenUsage = {};
    let hasCandidate = false;
    const parts: Part[] = [];
    for await (const { candidates, promptFeedback, usageMetadata } of chunks) {
      if (promptFeedback?.blockReason) throw blocked(this, promptFeedback.blockReason);
      const candidate = candidates?.[0];
      hasCandidate ||= candidate !== undefined;
      for (const part of candidate?.content?.parts ?? []) {
        parts.push(part);
        if (part.functionCall) yield { type: 'calling' };
        else if (part.text) yield part.thought ? { type: 'reasoning' } : { type: 'text', delta: part.text };
      }
      finishReason = candidate?.finishReason ?? finishReason;
      if (finishReason && BLOCKING_FINISH.test(finishReason)) throw blocked(this, finishReason);
      assertSoundCalls(this, finishReason);
      if (!usageMetadata) continue;
      const { promptTokenCount, cachedContentTokenCount, candidatesTokenCount } = usageMetadata;
      usage = {
        promptTokens: promptTokenCount,
        cachedTokens: cachedContentTokenCount,
        outputTokens: candidatesTokenCount,
      };
    }
    for (const call of callsIn(parts)) yield { type: 'tool', call };
    if (finishReason === 'MAX_TOKENS') yield { type: 'finish', reason: 'length', usage };
    else if (finishReason === 'STOP' || !hasCandidate) yield { type: 'finish', reason: 'stop', usage };
  }

  async #call<Result>(request: (client: GoogleGenAI) => Promise<Result>): Promise<Result> {
    this.#client ??= await openClient(this.#config, this.apiKey);
    try {
      return await request(this.#client);
    } catch (error) {
      const isNetwork = causesOf(error).some(
        (cause) => cause.message === 'fetch failed' || NETWORK_FAULT.test(systemCodeOf(cause) ?? ''),
      );
      if (this.apiKey || isNetwork || refusalIn(error)) throw error;
      // All else that can fail before an answer is the search for credentials. A new client will search again.
      this.#client = undefined;
      throw new RapportError('PROVIDER_AUTH', `No usable Google credentials were found for Vertex AI. ${SIGN_IN}`);
    }
  }
}

/** The SDK reports an error inside a stream as a sentence that ends with the error's JSON. */
function jsonIn(message: string): string {
  return message.slice(Math.max(0, message.indexOf('{')));
}
