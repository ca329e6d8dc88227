import type { LanguageModel, ModelRequest, TokenUsage, ToolRequest } from '../../models/chat/language-model.ts';
import { cancelled, type RapportError, toRapportError } from '../../platform/errors.ts';
import { ReplyParser, type ReplyPart } from './parser.ts';
import type { Voice } from './spoken-words.ts';

export interface Generation {
  /** The text as the model wrote it, before it was parsed. */
  written: string;
  thought: string;
  speech: string;
  calls: ToolRequest[];
  usage: TokenUsage;
  cutShort: boolean;
  /** Why it ended early. Whatever had been said by then is still in `speech`. */
  error: RapportError | null;
}

/** Streams one answer through the parser. It never throws, so that a partial reply can be kept. */
export async function generate(
  model: LanguageModel,
  request: ModelRequest,
  voice: Voice,
  onPart: (part: ReplyPart) => void,
): Promise<Generation> {
  const parser = new ReplyParser(voice);
  const got: Omit<Generation, 'thought' | 'speech'> = {
    written: '',
    calls: [],
    usage: {},
    cutShort: false,
    error: null,
  };
  try {
    request.signal?.throwIfAborted();
    for await (const event of model.stream(request)) {
      request.signal?.throwIfAborted();
      if (event.type === 'tool') got.calls.push(event.call);
      else if (event.type === 'finish') Object.assign(got, { usage: event.usage, cutShort: event.reason === 'length' });
      else {
        got.written += event.delta;
        parser.push(event.delta).forEach(onPart);
      }
    }
  } catch (error) {
    got.error = request.signal?.aborted ? cancelled() : toRapportError(error);
  }
  parser.end().forEach(onPart);
  return { ...got, thought: parser.thought, speech: parser.speech };
}
