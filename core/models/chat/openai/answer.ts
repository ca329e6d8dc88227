import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { z } from 'zod';
import type { TokenUsage } from '../language-model.ts';
import { parseJson } from '../parse-json.ts';
import { blocked, Refusal, unreadable } from '../remote/failures.ts';
import type { Service, ServiceEvent } from '../remote/service.ts';
import { CallAssembly, type Carried, fragmentSchema, reasoningFields, withReasoning } from './tool-calls.ts';

const count = z.number().optional().catch(undefined);
const contentPart = z.object({ type: z.string(), text: z.string().optional() });
const message = z.object({
  content: z.union([z.string(), z.array(contentPart)]).nullish(),
  reasoning: z.unknown().optional(),
  ...reasoningFields,
  tool_calls: z.array(fragmentSchema).nullish(),
  refusal: z.string().nullish(),
});

/** A stream's chunk, or the whole answer of a server that does not stream. */
const chunkSchema = z.object({
  error: z.unknown().optional(),
  choices: z
    .array(z.object({ delta: message.nullish(), message: message.nullish(), finish_reason: z.string().nullish() }))
    .nullish(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
    })
    .nullish(),
});

const END_OF_STREAM = '[DONE]';

async function* serverEventsIn(body: ReadableStream<Uint8Array>): AsyncIterable<EventSourceMessage> {
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const decoder = new TextDecoder();
  for await (const bytes of body) {
    parser.feed(decoder.decode(bytes, { stream: true }));
    yield* events.splice(0);
  }
  // Some servers leave out the blank line that ends their last event.
  parser.feed('\n\n');
  yield* events;
}

async function* payloadsOf(response: Response, service: Service): AsyncIterable<string> {
  const contentType = response.headers.get('content-type') ?? '';
  if (contentType.includes('html')) throw unreadable(service);
  if (contentType.includes('application/json')) return yield* [await response.text(), END_OF_STREAM];
  if (!response.body) throw unreadable(service);
  // The SDK's typed stream hides the end marker, which is all that some servers send to show that they finished.
  for await (const { event, data } of serverEventsIn(response.body)) {
    if (event === 'error') throw Refusal.inStream(data);
    if (data.trim() !== '') yield data.trim();
  }
}

function* eventsIn(said: z.infer<typeof message>): Iterable<ServiceEvent> {
  const { content } = said;
  if (said.reasoning || said.reasoning_content || said.reasoning_details?.length) yield { type: 'reasoning' };
  if (said.tool_calls?.length) yield { type: 'calling' };
  for (const { type, text } of typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? [])) {
    if (type !== 'text') yield { type: 'reasoning' };
    else if (text) yield { type: 'text', delta: text };
  }
}

export async function* readAnswer(response: Response, service: Service): AsyncIterable<ServiceEvent> {
  let finishReason: string | undefined;
  let usage: TokenUsage = {};
  let reasoning: NonNullable<Carried['message']> = {};
  const assembly = new CallAssembly();
  try {
    for await (const payload of payloadsOf(response, service)) {
      if (payload === END_OF_STREAM) {
        finishReason ??= 'stop';
        break;
      }
      const chunk = chunkSchema.safeParse(parseJson(payload)).data;
      if (!chunk) throw unreadable(service);
      const choice = chunk.choices?.[0];
      if (chunk.error || choice?.finish_reason === 'error') throw Refusal.inStream(payload);
      const said = choice?.delta ?? choice?.message ?? {};
      yield* eventsIn(said);
      reasoning = withReasoning(reasoning, said);
      for (const fragment of said.tool_calls ?? []) assembly.add(fragment);
      if (said.refusal || choice?.finish_reason === 'content_filter') throw blocked(service, 'content filter');
      finishReason = choice?.finish_reason || finishReason;
      if (!chunk.usage) continue;
      const { prompt_tokens, completion_tokens, prompt_tokens_details } = chunk.usage;
      const cachedTokens = prompt_tokens_details?.cached_tokens;
      usage = { promptTokens: prompt_tokens, outputTokens: completion_tokens, cachedTokens };
    }
  } catch (error) {
    // After the finish reason only the token counts are still to come, and the answer is whole without them.
    if (!finishReason) throw error;
  }
  if (!finishReason) return;
  for (const { extraContent, ...call } of assembly.calls(finishReason === 'length')) {
    const carried: Carried = { call: { extra_content: extraContent }, message: reasoning };
    const carries = extraContent !== undefined || Object.keys(reasoning).length > 0;
    yield { type: 'tool', call: carries ? { ...call, carried } : call };
  }
  yield { type: 'finish', reason: finishReason === 'length' ? 'length' : 'stop', usage };
}
