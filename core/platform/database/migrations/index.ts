import { firstSchema } from './007-first-schema.ts';
import { replySettings } from './008-reply-settings.ts';
import { crisisNotes } from './009-crisis-notes.ts';
import { understanding } from './010-understanding.ts';
import { forgetting } from './011-forgetting.ts';

/** One forward step of the database format. A released migration never changes. */
export interface Migration {
  version: number;
  description: string;
  sql: string;
}

/** In order. */
export const MIGRATIONS: readonly Migration[] = [firstSchema, replySettings, crisisNotes, understanding, forgetting];

export const FIRST_FORMAT = firstSchema.version;
export const CURRENT_FORMAT = Math.max(...MIGRATIONS.map(({ version }) => version));
