import type { ErrorCode, ErrorJson, FieldProblem } from '../../core/contract.ts';
import { inAppWords } from './error-words.ts';

/** A failure as the API reports it. `CLOSED` also stands for a core that cannot be reached. */
export class ApiError extends Error implements ErrorJson {
  readonly code: ErrorCode;
  readonly retryable: boolean;
  readonly fields: FieldProblem[];
  readonly help: ErrorJson['help'];

  constructor(error: ErrorJson) {
    super(inAppWords(error));
    const { code, retryable, fields = [], help } = error;
    this.code = code;
    this.retryable = retryable;
    this.fields = fields;
    this.help = help;
  }

  /** What is wrong with the field at this dotted path, if anything. */
  problemWith(field: string): string | undefined {
    return this.fields.find((problem) => problem.field === field)?.message;
  }

  static fromBody(body: unknown, status: number): ApiError {
    const reported = (body as { error?: ErrorJson } | null)?.error;
    const message = `Rapport answered with status ${status}. Try again.`;
    return new ApiError(reported ?? { code: status === 401 ? 'UNAUTHORIZED' : 'INTERNAL', message, retryable: true });
  }
}

export function unreachable(): ApiError {
  const message = 'Rapport is not answering. Check that it is still running, then try again.';
  return new ApiError({ code: 'CLOSED', message, retryable: true });
}

export function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return new ApiError({ code: 'INTERNAL', message, retryable: false });
}
