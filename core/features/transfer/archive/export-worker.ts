import { doJobs } from '../in-worker.ts';
import { writeArchive } from './write-archive.ts';

doJobs(writeArchive);
