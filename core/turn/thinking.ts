import type { ReplySettings } from '../features/conversations/index.ts';
import type { Trace } from '../features/transcript/index.ts';
import { isSmallModel, type LanguageModel } from '../models/chat/language-model.ts';

/** A thought that holds up the first word for longer than this is not worth it. */
const SLOW_THOUGHT_MS = 2_500;

/** Decides whether a reply opens with a thought, and remembers the models for which that was slow. */
export class Thinking {
  readonly #slowModelIds = new Set<string>();

  choose(mode: ReplySettings['thought'], model: LanguageModel, { route, routedBy }: Pick<Trace, 'route' | 'routedBy'>) {
    const comesCheap = !isSmallModel(model) && !this.#slowModelIds.has(model.id);
    // On a processor, hidden reasoning is half a minute of silence, so a guess at the route does not start it.
    const mayReason = !model.isBuiltIn || mode === 'on' || routedBy === 'setting';
    return { hasThought: mode === 'auto' ? comesCheap : mode === 'on', reasoning: route === 'COMPLEX' && mayReason };
  }

  noteThought(model: LanguageModel, tookMs: number): void {
    if (tookMs > SLOW_THOUGHT_MS) this.#slowModelIds.add(model.id);
  }
}
