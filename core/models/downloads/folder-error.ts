import { RapportError, systemCodeOf, toRapportError } from '../../platform/errors.ts';

const UNWRITABLE = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'EISDIR', 'ENOENT'];

/** Any error from work in the models folder, as one that says what to do. */
export function toFolderError(error: unknown, modelsFolder: string): RapportError {
  const systemCode = systemCodeOf(error) ?? '';
  if (!UNWRITABLE.includes(systemCode)) return toRapportError(error);
  return new RapportError(
    'DOWNLOAD_FAILED',
    `Cannot write to the models folder ${modelsFolder} (${systemCode}). Make it writable, or set RAPPORT_MODELS to another.`,
    { cause: error },
  );
}
