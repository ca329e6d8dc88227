import { cancelled, type RapportError, toRapportError } from '../base/errors.ts';
import { ReplyParser, type ReplyPart } from '../mind/reply-parser.ts';
import { emptyAnswer } from '../providers/empty-answer.ts';
import type { LanguageModel, ModelRequest, TokenUsage } from '../providers/language-model.ts';

export interface Generation {
  thought: string;
  speech: string;
  usage: TokenUsage;
  cutShort: boolean;
  /** Why it ended early. Whatever had been said by then is still in `speech`. */
  error: RapportError | null;
}

/** Streams a reply through the parser. It never throws, so that a partial reply can be kept. */
export async function generate(
  model: LanguageModel,
  request: ModelRequest,
  speakerName: string,
  onPart: (part: ReplyPart) => void,
): Promise<Generation> {
  const parser = new ReplyParser({ speakerName });
  const ending: Omit<Generation, 'thought' | 'speech'> = { usage: {}, cutShort: false, error: null };
  try {
    request.signal?.throwIfAborted();
    for await (const event of model.stream(request)) {
      request.signal?.throwIfAborted();
      if (event.type === 'text') parser.push(event.delta).forEach(onPart);
      else if (event.type === 'finish')
        Object.assign(ending, { usage: event.usage, cutShort: event.reason === 'length' });
    }
  } catch (error) {
    ending.error = request.signal?.aborted ? cancelled() : toRapportError(error);
  }
  parser.end().forEach(onPart);
  const { thought, speech } = parser;
  return { ...ending, thought, speech, error: ending.error ?? (speech === '' ? emptyAnswer(model.id) : null) };
}
