import { z } from 'zod';
import type { Message } from '../../features/conversations/index.ts';
import { DEFAULT_USER_ID, type Pair, userIdSchema } from '../../features/profiles/index.ts';
import type { Approve } from '../../features/tools/index.ts';
import { type Core, openCore } from '../../open-core.ts';
import { givenPassphrase } from '../../platform/encryption/folder-key.ts';
import { notFound } from '../../platform/errors.ts';
import { dataFolder } from '../../platform/locations.ts';
import { validate } from '../../platform/validate.ts';
import type { readOptions } from './options.ts';

export interface UserOption {
  /** By default `'default_user'`. */
  userId?: string;
}

/** Strict, because a misspelt `userId` would put one user's words in another's memory. */
export const userOptionSchema = z.strictObject({ userId: userIdSchema.optional() });
export const idSchema = z.string().min(1);

export interface ReplyOptions {
  /** Stops the reply. The message and whatever had been said are kept, and the call rejects with `CANCELLED`. */
  signal?: AbortSignal;
  /** Asked before a tool call that needs the user's consent. Without it, such calls are refused. */
  approve?: Approve;
}

export const replyOptionsSchema = z.object({
  signal: z.instanceof(AbortSignal, { error: 'must be an AbortSignal' }).optional(),
  approve: z.custom<Approve>((given) => typeof given === 'function', 'must be a function').optional(),
});

/** The part of a core that one agent may touch: one persona, and any of its users. */
export class Scope {
  readonly core: Core;
  readonly personaKey: string;

  constructor(core: Core, personaKey: string) {
    this.core = core;
    this.personaKey = personaKey;
  }

  look(userId: string = DEFAULT_USER_ID): Pair {
    return this.core.profiles.look({ personaKey: this.personaKey, userId });
  }

  meet(userId: string = DEFAULT_USER_ID): Pair {
    return this.core.profiles.meet({ personaKey: this.personaKey, userId });
  }

  /** Another persona's message is not found. */
  message(id: string): Message {
    const message = this.core.messages.get(validate(idSchema, id, { name: 'id' }));
    if (this.core.profiles.of(message).personaKey !== this.personaKey) throw notFound('message', id);
    return message;
  }
}

type Options = ReturnType<typeof readOptions>;

async function downloadChatModels({ models: { downloads } }: Core, { s1, s2 }: Options['models']): Promise<void> {
  for (const { provider, model } of s2 ? [s1, s2] : [s1]) {
    if (provider.kind === 'local' && !provider.modelPath) await downloads.ensureChatModel(() => true, model);
  }
}

/** Opens a core for an agent and readies its persona and models. A failure leaves the folder free. */
export async function openScope(options: Options): Promise<Scope> {
  const { persona, models, storagePath, categories, emotionModel, embedder, now } = options;
  const core = openCore({
    program: 'a program that uses the Rapport library',
    dataFolder: storagePath,
    passphrase: options.passphrase ?? givenPassphrase(),
    backstoryFolder: options.syntheticDataDir ?? dataFolder(storagePath),
    smallModels: { ...(emotionModel && { emotionModel }), ...(embedder && { embedder }) },
    log: options.verbose ? (line) => process.stderr.write(`${line}\n`) : undefined,
    models,
    categories,
    now,
  });
  try {
    if (persona.custom) core.personas.save(persona.custom);
    // An unknown key or a bad backstory file is reported now, not at the first turn.
    core.personas.inCharacter(persona.key);
    if (options.download) await downloadChatModels(core, models);
    core.memory.start();
    void core.turns.warmUp();
    return new Scope(core, persona.key);
  } catch (error) {
    await core.close();
    throw error;
  }
}
