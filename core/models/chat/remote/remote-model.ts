import { setTimeout as sleep } from 'node:timers/promises';
import { cancelled, type ErrorCode, type RapportError } from '../../../platform/errors.ts';
import { roughPromptTokens, windowAfterOverflow } from '../context-window.ts';
import type { LanguageModel, ModelEvent, ModelRequest } from '../language-model.ts';
import { withoutTools } from '../messages.ts';
import { unlessAborted, Watchdog } from '../watchdog.ts';
import { AnswerFilter } from './answer-filter.ts';
import { explain, interrupted, type Refusal, refusalIn, timedOut, windowReportedIn } from './failures.ts';
import { BLAMES_OFFER, type DescribedModel, MAY_BLAME_TOOLS, type Service, toolFeatures } from './service.ts';

/** Long enough for a server on the same computer to load its model and read the prompt. */
const FIRST_TOKEN_MS = 120_000;
const NEXT_TOKEN_MS = 30_000;
const RETRY_DELAYS_MS = [400, 1_200];
/** A service that asks for a longer wait gets no retry: the user is told instead of left waiting. */
const LONGEST_WAIT_MS = 15_000;
const REASONING_TOKENS = 2_048;
const TRANSIENT: ErrorCode[] = [
  'PROVIDER_RATE_LIMITED',
  'PROVIDER_UNREACHABLE',
  'PROVIDER_INTERRUPTED',
  'PROVIDER_FAILED',
];

/** The words of a refusal that a plainer request may escape. A gateway's error page says nothing about the request. */
function complaintIn({ code }: RapportError, refusal?: Refusal): string {
  const isUnexplained = code === 'PROVIDER_REJECTED' || code === 'PROVIDER_FAILED';
  return isUnexplained && refusal && !refusal.body.trimStart().startsWith('<') ? refusal.body : '';
}

/** How far an attempt had come when it failed. */
interface Progress {
  hasSpoken: boolean;
  hasLostCall: boolean;
}

export interface RemoteModelOptions {
  service: Service;
  /** The id to show until `describe` has answered. */
  id: string;
  /** Never fails: where the service does not say, it gives defaults. */
  describe: () => Promise<DescribedModel>;
  timeoutMs?: number;
  closed: AbortSignal;
}

/** A model behind a network service. It remembers what the service refused, and what window it really has. */
export class RemoteModel implements LanguageModel {
  id: string;
  readonly #options: RemoteModelOptions;
  readonly #refused = new Set<string>();
  /** Sets of tools that it could not take, by their names. Others may still work. */
  readonly #refusedOffers = new Set<string>();
  #learnedWindowTokens = Number.POSITIVE_INFINITY;
  #reasonsUnasked: boolean;

  constructor(options: RemoteModelOptions) {
    this.id = options.id;
    this.#options = options;
    this.#reasonsUnasked = options.service.alwaysReasons ?? false;
  }

  async contextTokens(): Promise<number> {
    const { id, contextTokens } = await this.#options.describe();
    this.id = id;
    return Math.min(contextTokens, this.#learnedWindowTokens);
  }

  async canCallTools(): Promise<boolean> {
    return !this.#refused.has('tools');
  }

  async *stream(asked: ModelRequest): AsyncIterable<ModelEvent> {
    const { service, closed } = this.#options;
    const signal = AbortSignal.any([closed, ...(asked.signal ? [asked.signal] : [])]);
    const delaysMs = [...RETRY_DELAYS_MS];
    const offer = asked.tools?.offered.map(({ name }) => name).join() ?? '';
    let sendsTools = offer !== '' && !this.#refusedOffers.has(offer);
    let isOfferBlamed = false;
    while (!signal.aborted) {
      const refused = new Set(this.#refused);
      const request = sendsTools && !refused.has('tools') ? asked : withoutTools(asked);
      const hadReasoningRoom = request.reasoning || this.#reasonsUnasked;
      const progress = { hasSpoken: false, hasLostCall: false };
      try {
        yield* this.#attempt(request, refused, signal, progress);
        // Only an answer without the tools shows that they were at fault.
        if (isOfferBlamed) this.#refusedOffers.add(offer);
        return;
      } catch (error) {
        if (signal.aborted) break;
        const failure = explain(error, { service, modelId: this.id, request });
        const refusal = refusalIn(error);
        if (failure.code === 'PROVIDER_CONTEXT_OVERFLOW') await this.#shrinkWindow(request, refusal);
        if (progress.hasSpoken) throw failure;
        if (failure.code === 'PROVIDER_EMPTY' && !hadReasoningRoom && this.#reasonsUnasked) continue;
        const complaint = complaintIn(failure, refusal);
        if (this.#giveUpBlamedFeature(request, refused, complaint)) continue;
        if (request.tools && (progress.hasLostCall || MAY_BLAME_TOOLS.test(complaint))) {
          sendsTools = false;
          isOfferBlamed = request.tools.steps.length === 0 && BLAMES_OFFER.test(complaint);
          continue;
        }
        const delayMs = delaysMs.shift();
        const waitMs = refusal?.retryAfterMs ?? delayMs ?? 0;
        if (!TRANSIENT.includes(failure.code) || delayMs === undefined || waitMs > LONGEST_WAIT_MS) throw failure;
        // An abort cuts the wait short, and the loop's condition reports it.
        await sleep(waitMs, undefined, { signal }).catch(() => {});
      }
    }
    throw cancelled();
  }

  async *#attempt(request: ModelRequest, refused: Set<string>, signal: AbortSignal, progress: Progress) {
    const { service, timeoutMs } = this.#options;
    const roomy = this.#withReasoningRoom(request, await unlessAborted(this.contextTokens(), signal));
    const watchdog = new Watchdog(signal);
    const filter = new AnswerFilter(this.id, request.tools);
    try {
      watchdog.allow(timeoutMs ?? FIRST_TOKEN_MS);
      for await (const event of service.send({ modelId: this.id, request: roomy, refused, signal: watchdog.signal })) {
        watchdog.pause();
        signal.throwIfAborted();
        if (event.type === 'reasoning') this.#reasonsUnasked ||= !request.reasoning;
        else if (event.type !== 'calling') {
          for (const passed of filter.pass(event)) {
            progress.hasSpoken = true;
            yield passed;
          }
        }
        if (event.type === 'finish') return;
        watchdog.allow(timeoutMs ?? NEXT_TOKEN_MS);
      }
      throw interrupted(service);
    } catch (error) {
      progress.hasLostCall = filter.hasLostCall;
      throw watchdog.timedOutAfterMs ? timedOut(service, watchdog.timedOutAfterMs) : error;
    } finally {
      watchdog.stop();
    }
  }

  /** Some servers refuse a limit that the window cannot hold, so reasoning gets only half of what seems spare. */
  #withReasoningRoom(request: ModelRequest, windowTokens: number): ModelRequest {
    if (!request.reasoning && !this.#reasonsUnasked) return request;
    const spareTokens = Math.max(0, windowTokens - roughPromptTokens(request) - request.maxOutputTokens);
    const roomTokens = Math.min(REASONING_TOKENS, Math.floor(spareTokens / 2));
    return { ...request, maxOutputTokens: request.maxOutputTokens + roomTokens };
  }

  async #shrinkWindow(request: ModelRequest, refusal?: Refusal): Promise<void> {
    const reportedTokens = refusal && windowReportedIn(refusal);
    this.#learnedWindowTokens = windowAfterOverflow(await this.contextTokens(), request, reportedTokens);
  }

  #giveUpBlamedFeature(request: ModelRequest, refused: Set<string>, complaint: string): boolean {
    const features = Object.entries({ ...toolFeatures(request), ...this.#options.service.features(request) });
    const blamed = features.find(([feature, blame]) => !refused.has(feature) && blame.test(complaint));
    if (blamed) this.#refused.add(blamed[0]);
    return blamed !== undefined;
  }
}
