import { z } from 'zod';
import type { ListedModel } from '../remote/service.ts';

/** Ollama lists no window, and cuts a longer prompt without a word. This is its smallest default. */
const OLLAMA_WINDOW_TOKENS = 4_096;
const NOT_FOR_CHAT = /embed|rerank|whisper|\btts\b|dall-e|moderation/i;

const tokens = z.int().positive().optional().catch(undefined);
const entrySchema = z.object({
  id: z.string(),
  owned_by: z.unknown().optional(),
  meta: z.object({ n_ctx: tokens }).nullish(), // llama.cpp
  context_length: tokens, // OpenRouter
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
    .map(({ id, owned_by, meta, context_length, max_model_len, context_window }) => ({
      id,
      contextTokens:
        meta?.n_ctx ??
        context_length ??
        max_model_len ??
        context_window ??
        (owned_by === 'library' ? OLLAMA_WINDOW_TOKENS : undefined),
    }));
}
