import { z } from 'zod';

const detailSchema = z.record(z.string(), z.unknown());
type Detail = z.infer<typeof detailSchema>;

export const reasoningFields = {
  reasoning_content: z.string().nullish().catch(undefined),
  reasoning_details: z.array(detailSchema).nullish().catch(undefined),
};
type Reasoning = z.infer<z.ZodObject<typeof reasoningFields>>;

/** Fields that a service wants back: on the call (Gemini), and on the message that made it (DeepSeek, OpenRouter). */
export const carriedSchema = z
  .object({
    call: z.object({ extra_content: z.unknown().optional() }).optional(),
    message: z.object(reasoningFields).optional(),
  })
  .catch({});
export type Carried = z.infer<typeof carriedSchema>;

/** OpenRouter streams a block of reasoning in pieces, with its signature in the last, and wants it back whole. */
function withDetail(details: Detail[], next: Detail): Detail[] {
  const last = details.at(-1);
  const field = { 'reasoning.text': 'text', 'reasoning.summary': 'summary' }[String(next.type)];
  if (!last || !field || last.type !== next.type || last.index !== next.index) return [...details, next];
  const given = Object.fromEntries(Object.entries(next).filter(([, value]) => value !== null && value !== ''));
  return details.with(-1, { ...last, ...given, [field]: `${last[field] ?? ''}${next[field] ?? ''}` });
}

/** The reasoning so far, with a chunk's share added. */
export function withReasoning(sum: Reasoning, { reasoning_content: text, reasoning_details: details }: Reasoning) {
  return {
    ...sum,
    ...(typeof text === 'string' && { reasoning_content: (sum.reasoning_content ?? '') + text }),
    ...(details?.length && { reasoning_details: details.reduce(withDetail, sum.reasoning_details ?? []) }),
  };
}
