import { z } from 'zod';
import { completeText } from '../../../models/chat/complete.ts';
import { type ProviderConfig, providerConfigSchema } from '../../../models/chat/config.ts';
import type { LanguageModel, System } from '../../../models/chat/language-model.ts';
import { openProvider } from '../../../models/chat/language-models.ts';
import { parseJson } from '../../../models/chat/parse-json.ts';
import { RapportError, toRapportError } from '../../../platform/errors.ts';
import { validate } from '../../../platform/validate.ts';
import { type Persona, type PersonaInput, parsePersona, personaText } from '../../personas/index.ts';
import type { Action, Observation, Rules } from '../shapes.ts';
import { type GymAgent, promptOf } from './agent.ts';

const FORMAT = 'Answer with one JSON object and nothing else. Add "confidence", from 0 to 1, that you are right.';
/** A service that ignores the schema may explain itself before it answers. */
const ANSWER_TOKENS = 400;
/** As in a turn. */
const PERSONA_SHARE = 0.3;

export interface ModelAgent extends GymAgent {
  /** The model's id or file name. */
  readonly model: string;
}

function messageFor(observation: Observation): string {
  const { category, memoryContext, reflectionHint } = observation;
  const earlier = memoryContext.flatMap(({ predicted, correct }) =>
    predicted === null ? [] : `${predicted} (${correct ? 'right' : 'wrong'})`,
  );
  const memory = earlier.length > 0 && `Your answers to other tasks about ${category}: ${earlier.join(', ')}.`;
  return [memory, reflectionHint && `Hint: ${reflectionHint}`, promptOf(observation)].filter(Boolean).join('\n\n');
}

/** The last JSON object in the text, or a bare value where one field is asked for. A bad confidence is dropped. */
function actionIn(text: string, fieldNames: string[]): Action | string {
  const objects = [text, ...(text.match(/\{[^{}]*\}/g) ?? []).toReversed()].map(parseJson);
  const found = objects.map((value) => z.record(z.string(), z.unknown()).safeParse(value).data).find(Boolean);
  if (found) return { ...found, confidence: z.number().min(0).max(1).safeParse(found.confidence).data };
  const bare = parseJson(text) ?? /^[\w-]+(?=\.?$)/.exec(text)?.[0];
  const [only, ...others] = fieldNames;
  return only && others.length === 0 && bare !== undefined ? { [only]: bare } : text;
}

/** It waits for the model to load, so that loading counts against no task. */
export async function agentFor(model: LanguageModel, persona?: Persona): Promise<ModelAgent> {
  const windowTokens = await model.contextTokens();
  const character = persona ? [personaText(persona, null, windowTokens * PERSONA_SHARE)] : [];
  const act = async (observation: Observation, rules: Rules, signal?: AbortSignal) => {
    if (rules.isTalk) throw new RapportError('INVALID_ARGUMENT', 'A talk needs a player from openCompanionPlayers.');
    const properties = { ...rules.actionFields, confidence: { type: 'number' } };
    const text = await completeText(model, {
      system: [...character, rules.instructions, FORMAT].join('\n\n'),
      messages: [{ role: 'user', text: messageFor(observation) }],
      jsonSchema: rules.actionFields && { type: 'object', properties, required: Object.keys(properties) },
      temperature: 0,
      maxOutputTokens: ANSWER_TOKENS,
      reasoning: rules.difficulty === 'hard',
      purpose: 'background',
      signal,
    }).catch((error: unknown) => {
      // Silence is the model's own answer. Any other failure says nothing about how good it is.
      if (toRapportError(error).code === 'PROVIDER_EMPTY') return '';
      throw error;
    });
    return actionIn(text, Object.keys(rules.actionFields ?? {}));
  };
  return { model: model.id, act };
}

export interface ModelAgentOptions {
  /** A local one needs `modelPath`. */
  provider: ProviderConfig;
  /** The service's id for the model. By default its model for `system`. */
  model?: string;
  system?: System;
  persona?: PersonaInput;
}

const optionsSchema = z.strictObject({
  provider: providerConfigSchema,
  model: z.string().optional(),
  system: z.enum(['S1', 'S2']).default('S1'),
  persona: z.unknown().optional(),
});

/** A language model as an agent, on a provider of its own. Close it to free the model. */
export async function openModelAgent(options: ModelAgentOptions): Promise<ModelAgent & { close(): Promise<void> }> {
  const { provider: config, model, system, persona } = validate(optionsSchema, options, { name: 'options' });
  const character = persona === undefined ? undefined : parsePersona(persona);
  const provider = openProvider(config);
  try {
    return { ...(await agentFor(provider.model(system, model), character)), close: () => provider.close() };
  } catch (error) {
    await provider.close();
    throw error;
  }
}
