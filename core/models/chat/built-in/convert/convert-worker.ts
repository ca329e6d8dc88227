import { dirname } from 'node:path';
import { RapportError, systemCodeOf } from '../../../../platform/errors.ts';
import { doJobs } from '../../../../platform/workers.ts';
import { toFolderError } from '../../../downloads/local-files.ts';
import { type Conversion, convertToGguf } from './convert.ts';

doJobs((conversion: Conversion, { onProgress }) => {
  try {
    convertToGguf(conversion, (doneBytes, totalBytes) => onProgress({ doneBytes, totalBytes }));
  } catch (error) {
    if (systemCodeOf(error) || !(error instanceof Error)) throw toFolderError(error, dirname(conversion.outputPath));
    const message = `${conversion.name} could not be converted (${error.message}). Choose another model.`;
    throw new RapportError('MODEL_INVALID', message);
  }
});
