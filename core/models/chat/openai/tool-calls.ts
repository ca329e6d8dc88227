import { z } from 'zod';
import type { ToolRequest } from '../language-model.ts';
import { newCallId } from '../messages.ts';
import { parseJson } from '../parse-json.ts';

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

export const fragmentSchema = z.object({
  index: z.number().nullish(),
  id: z.coerce.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
  extra_content: z.unknown().optional(),
});
type Fragment = z.infer<typeof fragmentSchema>;

interface Draft {
  index?: number;
  id?: string;
  name: string;
  input: string;
  extraContent?: unknown;
}

function inputIn(fragment: Fragment): string {
  const input = fragment.function?.arguments ?? '';
  return typeof input === 'string' ? input : JSON.stringify(input);
}

const isWhole = ({ input }: Draft) => parseJson(input) !== undefined;

/** Some servers number every call 0 or none, some repeat the name in every fragment, and some make up an id for each. */
function beginsAnother(draft: Draft, fragment: Fragment): boolean {
  const name = fragment.function?.name;
  if (!name || draft.name === '') return false;
  if (name !== draft.name) return true;
  const hasOtherId = Boolean(fragment.id && draft.id && fragment.id !== draft.id);
  if (isWhole(draft)) return hasOtherId || !['', draft.input.trim()].includes(inputIn(fragment).trim());
  return hasOtherId && (draft.index === undefined || draft.input + inputIn(fragment) === '');
}

/** Puts an answer's tool calls together from the fragments that a server streams. */
export class CallAssembly {
  readonly #drafts: Draft[] = [];

  add(fragment: Fragment): void {
    const draft = this.#draftFor(fragment);
    draft.id ||= fragment.id || undefined;
    draft.name ||= fragment.function?.name ?? '';
    // A last fragment may hold all the arguments again.
    if (inputIn(fragment) !== draft.input || !isWhole(draft)) draft.input += inputIn(fragment);
    draft.extraContent ??= fragment.extra_content ?? undefined;
  }

  /** The calls in order. The last is left out if the output limit fell inside it. */
  calls(wasCutOff: boolean): (ToolRequest & Pick<Draft, 'extraContent'>)[] {
    return this.#drafts
      .filter((draft) => draft.name !== '' && !(wasCutOff && draft === this.#drafts.at(-1) && !isWhole(draft)))
      .map(({ id = newCallId(), name, input, extraContent }) => ({ id, name, input, extraContent }));
  }

  #draftFor(fragment: Fragment): Draft {
    const index = fragment.index ?? undefined;
    const candidates = this.#drafts.filter((draft) => index === undefined || draft.index === index);
    const known = candidates.findLast(({ id }) => id && id === fragment.id) ?? candidates.at(-1);
    if (known && !beginsAnother(known, fragment)) return known;
    const draft = { index, name: '', input: '' };
    this.#drafts.push(draft);
    return draft;
  }
}
