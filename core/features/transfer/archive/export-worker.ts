import { doJobs } from '../../../platform/workers.ts';
import { writeArchive } from './write-archive.ts';

doJobs(writeArchive);
