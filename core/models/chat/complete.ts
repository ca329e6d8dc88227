import { z } from 'zod';
import { RapportError } from '../../platform/errors.ts';
import type { LanguageModel, ModelRequest } from './language-model.ts';
import { parseJson } from './parse-json.ts';
import { splitByTags } from './reply-tags.ts';

export function emptyAnswer(modelId: string, reason: 'stop' | 'length' = 'stop'): RapportError {
  const fault = reason === 'length' ? 'reached its output limit before it said anything' : 'gave an empty answer';
  return new RapportError('PROVIDER_EMPTY', `${modelId} ${fault}. Try again, or choose another model.`, {
    retryable: true,
  });
}

async function collect(model: LanguageModel, request: ModelRequest): Promise<string> {
  let text = '';
  for await (const event of model.stream(request)) if (event.type === 'text') text += event.delta;
  return text;
}

/** The whole answer, without reasoning. */
export async function completeText(model: LanguageModel, request: ModelRequest): Promise<string> {
  const { speech } = splitByTags(await collect(model, request), true);
  if (speech) return speech;
  throw emptyAnswer(model.id);
}

/** Where the JSON may be, most literal first: its strings may hold tags and fences of their own. */
function jsonCandidates(answer: string): string[] {
  const afterLeadingReasoning = answer.replace(/^[\s\S]*?<\/(?:think|thinking|reasoning|thought)>/i, '');
  const { speech } = splitByTags(answer, true);
  const between = (opening: string, closing: string) =>
    speech.slice(speech.indexOf(opening), speech.lastIndexOf(closing) + 1);
  const fenced = /```(?:json)?([\s\S]*)```/i.exec(speech)?.[1] ?? '';
  return [answer, afterLeadingReasoning, fenced, between('{', '}'), between('[', ']')];
}

/** Asks for JSON of the schema's shape and validates it. A bad answer is a retryable `PROVIDER_FAILED`. */
export async function completeJson<Schema extends z.ZodType>(
  model: LanguageModel,
  request: ModelRequest,
  schema: Schema,
): Promise<z.output<Schema>> {
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const answer = await collect(model, { ...request, jsonSchema: request.jsonSchema ?? jsonSchema });
  const values = jsonCandidates(answer)
    .map(parseJson)
    .filter((value) => value !== undefined);
  for (const value of values) {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
  }
  const fault = values.length > 0 ? 'JSON of the wrong shape' : 'something other than JSON';
  throw new RapportError(
    'PROVIDER_FAILED',
    `${model.id} answered with ${fault}. Try again, or choose a larger model.`,
    {
      retryable: true,
    },
  );
}
