import { doJobs } from '../../platform/workers.ts';
import { readImport } from './read-import.ts';

doJobs(readImport);
