import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type ErrorCode, RapportError, toRapportError } from '../../platform/errors.ts';

const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  INVALID_ARGUMENT: 400,
  INVALID_PERSONA: 400,
  INVALID_FILE: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  UNKNOWN_PERSONA: 404,
  UNKNOWN_ENVIRONMENT: 404,
  INVALID_ACTION: 400,
  ALREADY_PROPOSED: 409,
  NO_PROPOSAL: 409,
  NOT_STARTED: 409,
  EPISODE_OVER: 409,
  ALREADY_RUNNING: 409,
  CANCELLED: 409,
  DATA_IN_USE: 409,
  PORT_IN_USE: 409,
  TOO_LARGE: 413,
  DATA_LOCKED: 423,
  PROVIDER_RATE_LIMITED: 429,
  CLOSED: 503,
  MODEL_MISSING: 503,
  MODEL_INVALID: 503,
  PROVIDER_TIMEOUT: 504,
  DISK_FULL: 507,
};

/** Hono throws its own exception when it cannot read a body. */
function fromHono({ status, message }: HTTPException): RapportError {
  const advice = status === 415 ? 'Send the body as JSON, with Content-Type: application/json.' : `${message}.`;
  return new RapportError('INVALID_ARGUMENT', `The request could not be read. ${advice}`);
}

export function respondWithFailure(thrown: unknown, context: Context): Response {
  const error = thrown instanceof HTTPException ? fromHono(thrown) : toRapportError(thrown);
  const status = STATUSES[error.code] ?? (/^(PROVIDER|DOWNLOAD|TOOL|PEER)_/.test(error.code) ? 502 : 500);
  return context.json({ error: error.toJSON() }, status);
}
