import { doJobs } from './in-worker.ts';
import { readImport } from './read-import.ts';

doJobs(readImport);
