import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';
import { packagePath } from '../../../platform/locations.ts';
import { localPathOf } from '../../downloads/fetch-file.ts';
import { sizeOf } from '../../downloads/local-files.ts';

/** The system, the window and the ONNX models need the rest. */
const SHARE_OF_MEMORY = 0.5;

const pinnedFile = z.object({ path: z.string(), bytes: z.int(), sha256: z.string() });
const facts = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  licence: z.string(),
  downloadBytes: z.int(),
  memoryBytes: z.int(),
  /** Whether the conversation benchmark has been run on it. */
  measured: z.boolean().default(false),
});
const checkpointSchema = z.object({
  repository: z.string(),
  output: z.string(),
  preTokenizer: z.string(),
  quantisation: z.enum(['Q8_0', 'Q4_0']),
  files: z.object({
    config: pinnedFile,
    tokenizer: pinnedFile,
    /** The chat template, or the tokenizer's settings where those hold it. */
    template: pinnedFile,
    weights: z.tuple([pinnedFile], pinnedFile),
  }),
});
const entrySchema = z.union([
  facts.extend({ gguf: z.object({ repository: z.string(), path: z.string() }) }),
  facts.extend({ checkpoint: checkpointSchema }),
]);

/** A model that is published as safetensors, and converted to GGUF once downloaded. */
export type Checkpoint = z.infer<typeof checkpointSchema>;
export type CatalogueEntry = z.infer<typeof entrySchema>;
export type ChatModelFacts = z.infer<typeof facts>;

export interface ChatModel extends ChatModelFacts {
  installed: boolean;
  /** Where its GGUF file is, or will be. */
  path: string;
}

/** Best first. */
function readCatalogue() {
  const json = JSON.parse(readFileSync(packagePath('models', 'chat-models.json'), 'utf8'));
  return z.tuple([entrySchema], entrySchema).parse(json);
}

export function catalogueEntry(id: string): CatalogueEntry {
  const entries = readCatalogue();
  const entry = entries.find((candidate) => candidate.id === id);
  if (entry) return entry;
  const known = entries.map((candidate) => candidate.id).join(', ');
  throw new RapportError('NOT_FOUND', `There is no chat model called ${id}. Choose one of ${known}.`);
}

export function ggufPathOf(entry: CatalogueEntry, modelsFolder: string): string {
  if ('gguf' in entry) return localPathOf(entry.gguf, modelsFolder);
  return localPathOf({ repository: entry.checkpoint.repository, path: entry.checkpoint.output }, modelsFolder);
}

/** Best first. */
export function listChatModels(modelsFolder: string): ChatModel[] {
  return readCatalogue().map((entry) => {
    const path = ggufPathOf(entry, modelsFolder);
    return { ...facts.parse(entry), path, installed: sizeOf(path) > 0 };
  });
}

const suits = (entry: CatalogueEntry, totalMemoryBytes: number) =>
  entry.memoryBytes <= totalMemoryBytes * SHARE_OF_MEMORY;

/** The best model that this much memory runs with ease, or else the smallest. */
export function recommendedChatModel(totalMemoryBytes: number): ChatModelFacts {
  const entries = readCatalogue();
  return facts.parse(entries.find((entry) => suits(entry, totalMemoryBytes)) ?? entries.at(-1));
}

/** The next best model to offer when a download is refused, if there is one. */
export function nextChatModel(
  refusedId: string,
  totalMemoryBytes = Number.POSITIVE_INFINITY,
): ChatModelFacts | undefined {
  const { id } = catalogueEntry(refusedId);
  const entries = readCatalogue();
  const later = entries.slice(entries.findIndex((entry) => entry.id === id) + 1);
  const next = later.find((entry) => suits(entry, totalMemoryBytes)) ?? later.at(-1);
  return next && facts.parse(next);
}
