import { z } from 'zod';
import type { ToolRequest } from '../language-model.ts';
import { parseJson } from '../parse-json.ts';
import { newCallId } from '../tool-steps.ts';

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
