import { z } from 'zod';
import { CURRENT_FORMAT } from '../../../platform/database/migrations/index.ts';

/** An archive's tables are the database's, so the two formats have one number. */
export const ARCHIVE_FORMAT = CURRENT_FORMAT;

export const archiveCountsSchema = z.object({
  personas: z.int(),
  conversations: z.int(),
  /** Those on the selected branches. */
  messages: z.int(),
  userMessages: z.int(),
  facts: z.int(),
});
export type ArchiveCounts = z.infer<typeof archiveCountsSchema>;

export const manifestSchema = z.object({
  format: z.int().min(1),
  rapportVersion: z.string(),
  exportedAt: z.iso.datetime(),
  notice: z.string(),
  firstAt: z.iso.datetime().optional(),
  counts: archiveCountsSchema,
  /** How many lines each table's file has. */
  rows: z.record(z.string(), z.int()),
});
export type Manifest = z.infer<typeof manifestSchema>;
