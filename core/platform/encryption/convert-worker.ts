import { doJobs } from '../workers.ts';
import { decryptFiles, encryptFiles } from './convert.ts';

export interface ConvertJob {
  task: 'encrypt' | 'decrypt';
  folder: string;
  key: string;
}

doJobs(({ task, folder, key }: ConvertJob, { onProgress }) =>
  (task === 'encrypt' ? encryptFiles : decryptFiles)(folder, key, onProgress),
);
