import { mkdir, rename, rm } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { dirname } from 'node:path';
import { siblingModule } from '../../../platform/locations.ts';
import { runInWorker } from '../../../platform/workers.ts';
import { fetchFile, isRefused } from '../../downloads/fetch-file.ts';
import { sizeOf, stampPathOf, toFolderError, withFileLock } from '../../downloads/local-files.ts';
import { type DownloadOptions, progressReporter } from '../../downloads/progress.ts';
import { type ChatModelFacts, type Checkpoint, catalogueEntry, ggufPathOf, nextChatModel } from './catalogue.ts';
import type { Conversion, ConversionProgress } from './convert/convert.ts';

export function convertInWorker(conversion: Conversion, onBytes: ConversionProgress, signal?: AbortSignal) {
  return runInWorker<void>(siblingModule(import.meta.url, 'convert/convert-worker'), conversion, {
    signal,
    interruptible: true,
    onProgress: ({ doneBytes, totalBytes }) => onBytes(doneBytes, totalBytes),
  });
}

async function downloadAndConvert(id: string, checkpoint: Checkpoint, path: string, options: DownloadOptions) {
  const { repository, files, preTokenizer, quantisation } = checkpoint;
  // Only the weights are worth a progress bar, and they share one.
  const quietly = { ...options, onProgress: undefined };
  const sources = {
    config: await fetchFile(id, { repository, ...files.config }, quietly),
    tokenizer: await fetchFile(id, { repository, ...files.tokenizer }, quietly),
    template: await fetchFile(id, { repository, ...files.template }, quietly),
    weights: [] as string[],
  };
  const bytesOf = (shards: { bytes: number }[]) => shards.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const [index, shard] of files.weights.entries()) {
    const [earlierBytes, totalBytes] = [bytesOf(files.weights.slice(0, index)), bytesOf(files.weights)];
    const onProgress: DownloadOptions['onProgress'] = (progress) =>
      options.onProgress?.({ ...progress, doneBytes: earlierBytes + progress.doneBytes, totalBytes });
    sources.weights.push(await fetchFile(id, { repository, ...shard }, { ...options, onProgress }));
  }
  const outputPath = `${path}.part`;
  try {
    const conversion = { name: id, preTokenizer, quantisation, sources, outputPath };
    await convertInWorker(conversion, progressReporter(id, 'converting', options), options.signal);
    await rename(outputPath, path);
  } finally {
    await rm(outputPath, { force: true });
  }
  const leftovers = Object.values(sources)
    .flat()
    .flatMap((source) => [source, stampPathOf(source)]);
  await Promise.all(leftovers.map((leftover) => rm(leftover, { force: true })));
}

/** The path of the model's GGUF file, downloaded and converted first if need be. */
export async function installChatModel(id: string, options: DownloadOptions): Promise<string> {
  const entry = catalogueEntry(id);
  if ('gguf' in entry) return fetchFile(id, entry.gguf, options);
  const path = ggufPathOf(entry, options.modelsFolder);
  if (sizeOf(path) > 0) return path;
  try {
    await mkdir(dirname(path), { recursive: true });
    await withFileLock(path, { signal: options.signal }, async () => {
      if (sizeOf(path) === 0) await downloadAndConvert(id, entry.checkpoint, path, options);
    });
    return path;
  } catch (error) {
    throw toFolderError(error, options.modelsFolder);
  }
}

/** The next best model after a refused one that is installed or that the hub does not refuse. Downloads nothing. */
export async function nextAvailableChatModel(
  refusedId: string,
  options: DownloadOptions,
  totalMemoryBytes = totalmem(),
): Promise<ChatModelFacts | undefined> {
  const next = nextChatModel(refusedId, totalMemoryBytes);
  if (!next) return undefined;
  const entry = catalogueEntry(next.id);
  const file =
    'gguf' in entry ? entry.gguf : { repository: entry.checkpoint.repository, ...entry.checkpoint.files.weights[0] };
  const canBeHad = sizeOf(ggufPathOf(entry, options.modelsFolder)) > 0 || !(await isRefused(file, options));
  return canBeHad ? next : nextAvailableChatModel(next.id, options, totalMemoryBytes);
}
