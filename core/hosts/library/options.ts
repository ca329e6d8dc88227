import { z } from 'zod';
import { type Persona, type PersonaInput, parsePersona } from '../../features/personas/index.ts';
import { APPRAISAL_MODES, type AppraisalMode } from '../../features/relationship/index.ts';
import { providerConfigSchema } from '../../models/chat/config.ts';
import { givenSettings, type ModelChoices, ROUTING_MODES } from '../../models/chat/model-settings.ts';
import { RapportError } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;

type InSnakeCase<Value> = Value extends (infer Item)[]
  ? InSnakeCase<Item>[]
  : Value extends object
    ? { [Name in keyof Value as SnakeCase<Name>]: InSnakeCase<Value[Name]> }
    : Value;

export interface AgentOptions extends ModelChoices {
  /** The key of a built-in or stored persona. Give this or `persona`. */
  personaKey?: string;
  /** A persona of your own. It is stored under its `key`, or a key made from its name. */
  persona?: PersonaInput | InSnakeCase<PersonaInput>;
  /** Short for a `vertex` provider. */
  projectId?: string;
  location?: string;
  /** Allows the download of a built-in chat model if none is installed. */
  download?: boolean;
  /** The data folder. By default the app's. */
  storagePath?: string;
  /** Opens an encrypted data folder, as its recovery code does, and encrypts a new one. By default `RAPPORT_PASSPHRASE`. */
  passphrase?: string;
  /** Where `<persona key>.json` holds more backstory. By default the data folder. */
  syntheticDataDir?: string;
  /** Fact categories, as names and what belongs in each, in place of the usual thirteen. */
  categories?: Record<string, string>;
  /** Sets the appraisal mode of each user who talks to this agent. */
  appraisal?: AppraisalMode;
  /** Ids from the model manifest, in place of the folder's choice. */
  emotionModel?: string;
  embedder?: string;
  /** Reports each stage of a turn on stderr. */
  verbose?: boolean;
  now?: () => Date;
}

const filled = z.string().trim().min(1).optional();

/** Strict, because a misspelt `storagePath` would open the app's own data folder. */
const optionsSchema = z.strictObject({
  personaKey: filled,
  persona: z.unknown().optional(),
  provider: providerConfigSchema.optional(),
  providerS2: providerConfigSchema.optional(),
  modelS1: filled,
  modelS2: filled,
  routing: z.enum(ROUTING_MODES).optional(),
  projectId: filled,
  location: filled,
  download: z.boolean().optional(),
  storagePath: z.string().min(1).optional(),
  passphrase: z.string().min(1).optional(),
  syntheticDataDir: z.string().min(1).optional(),
  categories: z.record(z.string(), z.string()).optional(),
  appraisal: z.enum(APPRAISAL_MODES).optional(),
  emotionModel: filled,
  embedder: filled,
  verbose: z.boolean().optional(),
  now: z
    .custom<() => Date>(
      (now) => typeof now === 'function' && now() instanceof Date,
      'must be a function that returns a Date',
    )
    .optional(),
});

const refuse = (message: string) => new RapportError('INVALID_ARGUMENT', message);

function choosePersona(personaKey: string | undefined, persona: unknown): { key: string; custom?: Persona } {
  if (persona === undefined) {
    if (personaKey === undefined) throw refuse('Give either personaKey or persona. Neither was given.');
    return { key: personaKey };
  }
  if (personaKey !== undefined) throw refuse('Give either personaKey or persona, not both.');
  const custom = parsePersona(persona);
  return { key: custom.key, custom };
}

function vertexShorthand({ provider, projectId, location }: z.infer<typeof optionsSchema>): ModelChoices {
  if (projectId === undefined && location === undefined) return {};
  if (provider)
    throw refuse('projectId and location are short for a vertex provider. Give them or provider, not both.');
  if (projectId === undefined) throw refuse('projectId is required for Vertex AI. Give it beside location.');
  return { provider: { kind: 'vertex', projectId, location } };
}

/** Checks all that can be checked before a folder is opened. A null counts as an option that was left out. */
export function readOptions(input: unknown = {}) {
  const isObject = typeof input === 'object' && input !== null;
  const given = isObject ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : input;
  const options = validate(optionsSchema, given, { name: 'options' });
  return {
    ...options,
    persona: choosePersona(options.personaKey, options.persona),
    models: givenSettings({ ...options, ...vertexShorthand(options) }),
  };
}
