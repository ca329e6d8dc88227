import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { RapportError, toRapportError } from '../../../platform/errors.ts';
import { packageVersion } from '../../../platform/locations.ts';
import { MAX_FACT_LENGTH, type Memory } from '../../memory/index.ts';
import type { PairKey, Profiles } from '../../profiles/index.ts';

interface Services {
  memory: Memory;
  profiles: Profiles;
}

export interface MemoryAccess {
  key: PairKey;
  companionName: string;
  categories: string[];
  /** Runs work on the data folder. */
  visit<Result>(work: (services: Services) => Promise<Result>): Promise<Result>;
}

/** A persona's backstory is fiction, which another assistant would take for the user's life. */
const kindSchema = z.enum(['fact', 'message', 'episode']);

const searchSchema = z.object({
  query: z.string().trim().min(1).max(2_000).describe('What to look for, in plain words. It may name a date.'),
  limit: z.int().min(1).max(50).default(10),
  kind: kindSchema.optional().describe('Only facts, only past messages, or only key moments (episode).'),
});

const foundSchema = z.object({
  kind: z.string(),
  text: z.string(),
  at: z.string().nullable(),
  score: z.number(),
  role: z.string().optional().describe('Who wrote a message: the user or the companion.'),
  category: z.string().optional(),
});

const addedSchema = z.object({ id: z.string(), text: z.string(), category: z.string() });

async function search({ memory, profiles }: Services, key: PairKey, request: z.infer<typeof searchSchema>) {
  const { query, limit } = request;
  const kinds = request.kind ? [request.kind] : (['fact', 'message'] as const);
  const found = [];
  for (const kind of kinds) found.push(...(await memory.recall(profiles.look(key), query, { limit, kind })));
  const best = found.sort((left, right) => right.score - left.score).slice(0, limit);
  return { memories: best.map((memory) => foundSchema.parse(memory)) };
}

async function add({ memory, profiles }: Services, key: PairKey, fact: { text: string; category?: string }) {
  if (memory.status(profiles.look(key)).paused) {
    throw new RapportError('FORBIDDEN', 'Memory is paused, so nothing was kept. The user can resume it in Rapport.');
  }
  return addedSchema.parse(await memory.facts.add(profiles.meet(key), fact.text, { category: fact.category }));
}

async function answer(work: Promise<Record<string, unknown>>): Promise<CallToolResult> {
  try {
    const structuredContent = await work;
    return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
  } catch (thrown) {
    const { message, code } = toRapportError(thrown);
    return { isError: true, content: [{ type: 'text', text: `${message} (${code})` }] };
  }
}

/** Offers one pair's memory to another assistant. No tool takes a persona or a user, and none changes or removes. */
export function memoryServer({ key, companionName, categories, visit }: MemoryAccess): McpServer {
  const server = new McpServer({ name: 'rapport', title: 'Rapport memory', version: packageVersion() });
  const whose = `${companionName}, the user's companion in Rapport,`;
  server.registerTool(
    'search_memory',
    {
      title: 'Search memory',
      description: `Searches what ${whose} remembers: facts about the user and past messages. The best matches come first, however weak.`,
      inputSchema: searchSchema,
      outputSchema: z.object({ memories: z.array(foundSchema) }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    (request) => answer(visit((services) => search(services, key, request))),
  );
  server.registerTool(
    'add_memory',
    {
      title: 'Add a memory',
      description: `Adds one fact about the user for ${whose} to remember. Adding the same words again makes no second fact.`,
      inputSchema: z.object({
        text: z.string().trim().min(1).max(MAX_FACT_LENGTH).describe('One statement: "The user has a dog called Rex."'),
        category: z
          .string()
          .optional()
          .describe(`One of ${categories.join(', ')}.`),
      }),
      outputSchema: addedSchema,
      annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    (request) => answer(visit((services) => add(services, key, request))),
  );
  return server;
}
