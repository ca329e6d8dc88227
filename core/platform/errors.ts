import { z } from 'zod';
import type { HelpCard } from './help-card.ts';
import { helpCardSchema } from './help-card.ts';

export const ERROR_CODES = [
  'INVALID_ARGUMENT',
  'INVALID_PERSONA',
  'INVALID_FILE',
  'UNKNOWN_PERSONA',
  'NOT_FOUND',
  'TOO_LARGE',
  'UNAUTHORIZED',
  'FORBIDDEN',
  'CANCELLED',
  'CLOSED',
  'DATA_IN_USE',
  'DATA_DAMAGED',
  'DATA_LOCKED',
  'DATA_TOO_NEW',
  'DATA_UNWRITABLE',
  'DISK_FULL',
  'PORT_IN_USE',
  'MODEL_MISSING',
  'MODEL_INVALID',
  'DOWNLOAD_REFUSED',
  'DOWNLOAD_FAILED',
  'PROVIDER_AUTH',
  'PROVIDER_UNREACHABLE',
  'PROVIDER_TIMEOUT',
  'PROVIDER_RATE_LIMITED',
  'PROVIDER_QUOTA',
  'PROVIDER_UNKNOWN_MODEL',
  'PROVIDER_CONTEXT_OVERFLOW',
  'PROVIDER_BLOCKED',
  'PROVIDER_EMPTY',
  'PROVIDER_INTERRUPTED',
  'PROVIDER_REJECTED',
  'PROVIDER_FAILED',
  'TOOL_FAILED',
  'TOOL_TIMEOUT',
  'TOOL_LIMIT',
  'PEER_UNREACHABLE',
  'PEER_FAILED',
  'UNKNOWN_ENVIRONMENT',
  'INVALID_ACTION',
  'ALREADY_PROPOSED',
  'NO_PROPOSAL',
  'NOT_STARTED',
  'EPISODE_OVER',
  'ALREADY_RUNNING',
  'INTERNAL',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** One field of an input and what is wrong with it. `field` is a dotted path, spelled as the input spells it. */
export interface FieldProblem {
  field: string;
  message: string;
}

export interface ErrorJson {
  code: ErrorCode;
  message: string;
  retryable: boolean;
  fields?: FieldProblem[];
  help?: HelpCard;
}

interface ErrorDetails {
  retryable?: boolean;
  fields?: FieldProblem[];
  help?: HelpCard;
  cause?: unknown;
}

/** The only error that leaves the core. `code` is stable, and `message` says what to do. */
export class RapportError extends Error {
  override readonly name = 'RapportError';
  readonly code: ErrorCode;
  /** Whether the same call may succeed later with nothing changed. */
  readonly retryable: boolean;
  readonly fields?: FieldProblem[];
  /** Set when the message that got no reply showed signs of self-harm. Show it with the failure. */
  readonly help?: HelpCard;

  constructor(code: ErrorCode, message: string, { retryable = false, fields, help, cause }: ErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.retryable = retryable;
    if (fields) this.fields = fields;
    if (help) this.help = help;
  }

  toJSON(): ErrorJson {
    const { code, message, retryable, fields, help } = this;
    return { code, message, retryable, ...(fields && { fields }), ...(help && { help }) };
  }

  static fromJSON({ code, message, ...details }: ErrorJson): RapportError {
    return new RapportError(code, message, details);
  }
}

export function closed(): RapportError {
  return new RapportError('CLOSED', 'Rapport has been closed. Open it again to go on.');
}

export function cancelled(): RapportError {
  return new RapportError('CANCELLED', 'Stopped before it finished.', { retryable: true });
}

/** The `code` that Node and SQLite put on their errors, if there is one. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function toRapportError(error: unknown): RapportError {
  if (error instanceof RapportError) return error;
  if (error instanceof Error && error.name === 'AbortError') return cancelled();
  const systemCode = systemCodeOf(error);
  if (systemCode === 'ENOSPC' || systemCode === 'SQLITE_FULL') {
    return new RapportError('DISK_FULL', 'The disk is full. Free some space and try again.', {
      retryable: true,
      cause: error,
    });
  }
  if (systemCode?.startsWith('SQLITE_CORRUPT')) {
    const message = 'The database is damaged. Start Rapport again to restore a backup.';
    return new RapportError('DATA_DAMAGED', message, { cause: error });
  }
  const reason = error instanceof Error ? error.message : String(error);
  return new RapportError('INTERNAL', `Something went wrong inside Rapport: ${reason}`, { cause: error });
}

export function notFound(what: string, id: string | number): RapportError {
  return new RapportError(
    'NOT_FOUND',
    `There is no ${what} with the id ${JSON.stringify(id)}. It may have been deleted.`,
  );
}

export const errorSchema = z.object({
  code: z.enum(ERROR_CODES),
  message: z.string(),
  retryable: z.boolean(),
  fields: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  help: helpCardSchema.optional(),
});
