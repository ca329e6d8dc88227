import { z } from 'zod';

const filled = z.string().trim().min(1);
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

const common = {
  /** The model's context window, where the service does not report it. */
  contextTokens: z.int().min(512).optional(),
  /** How long the service may stay silent before a call fails. */
  timeoutMs: z.int().positive().optional(),
};

export const PROVIDER_KINDS = ['local', 'openai', 'gemini', 'vertex'] as const;
export type ProviderKind = (typeof PROVIDER_KINDS)[number];

export const providerConfigSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('local'), modelPath: filled.optional(), ...common }),
    z.object({ kind: z.literal('openai'), baseUrl: webAddress, apiKey: z.string().optional(), ...common }),
    z.object({ kind: z.literal('gemini'), apiKey: z.string().optional(), baseUrl: webAddress.optional(), ...common }),
    z.object({
      kind: z.literal('vertex'),
      projectId: filled,
      location: filled.optional(),
      /** Used instead of Google's application default credentials. */
      apiKey: z.string().optional(),
      baseUrl: webAddress.optional(),
      ...common,
    }),
  ],
  { error: `must have a kind of ${PROVIDER_KINDS.join(', ')}` },
);

export type ProviderConfig = z.infer<typeof providerConfigSchema>;
