import { create } from 'zustand';
import type { ImportEvent, ImportReport } from '../../../core/contract.ts';
import type { Pair } from '../../app/basics.ts';
import { api, succeeded } from '../../client/api.ts';
import { ApiError, unreachable } from '../../client/api-error.ts';
import { readEvents } from '../../client/read-events.ts';
import { AS_STREAM } from '../../client/read-reply.ts';

export interface QueuedFile {
  id: string;
  file: File;
  wasPutOff?: boolean;
}

/** The files that wait to be imported. The dialog shows the first. */
export const useImportQueue = create<{ files: QueuedFile[] }>(() => ({ files: [] }));

export function queueFiles(files: Iterable<File>): void {
  const added = [...files].map((file) => ({ id: crypto.randomUUID(), file }));
  useImportQueue.setState((queue) => ({ files: [...queue.files, ...added] }));
}

export function nextFile(): void {
  useImportQueue.setState(({ files }) => ({ files: files.slice(1) }));
}

/** Moves the first file to the end, once, if others wait. */
export function putOffFile(): void {
  const [first, ...waiting] = useImportQueue.getState().files;
  if (!first || first.wasPutOff || waiting.length === 0) return;
  useImportQueue.setState({ files: [...waiting, { ...first, wasPutOff: true }] });
}

export function clearQueue(): void {
  useImportQueue.setState({ files: [] });
}

/** Opens the system's file dialog. A file is known by its content, so no kind is ruled out. */
export function chooseFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => queueFiles(input.files ?? []));
  input.click();
}

export interface ImportChoices extends Pair {
  preview: boolean;
  learn: boolean;
  count: boolean;
  /** For an archive that has one. */
  passphrase?: string;
}

/** Aborting cancels the import, and the core takes back what it had stored. */
export async function sendFile(
  file: File,
  { preview, learn, count, passphrase = '', ...pair }: ImportChoices,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ImportReport> {
  const query = { ...pair, name: file.name, preview: String(preview), learn: String(learn), count: String(count) };
  const header = { 'rapport-passphrase': btoa(String.fromCharCode(...new TextEncoder().encode(passphrase))) };
  const response = await succeeded(api.import.$post({ query, header }, { ...AS_STREAM, init: { body: file, signal } }));
  for await (const event of readEvents<ImportEvent>(response)) {
    if (event.type === 'done') return event.report;
    if (event.type === 'error') throw new ApiError(event.error);
    onProgress(event.doneBytes / event.totalBytes);
  }
  throw unreachable();
}
