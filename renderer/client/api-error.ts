import type { ErrorCode, ErrorJson, FieldProblem } from '../../core/contract.ts';
import { t } from '../language/words.ts';
import { inAppWords } from './error-words.ts';

/** A failure as the API reports it. `CLOSED` also stands for a core that cannot be reached. */
export class ApiError extends Error implements ErrorJson {
  readonly code: ErrorCode;
  readonly retryable: boolean;
  readonly fields: FieldProblem[];
  readonly help: ErrorJson['help'];
  readonly isWorded = true;

  constructor(error: ErrorJson, words = inAppWords(error)) {
    super(words);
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
    if (reported) return new ApiError(reported);
    return ownError(status === 401 ? 'UNAUTHORIZED' : 'INTERNAL', t('errors.status', { status }));
  }
}

const ownError = (code: ErrorCode, message: string) => new ApiError({ code, message, retryable: true }, message);

export const unreachable = (): ApiError => ownError('CLOSED', t('errors.unreachable'));

export function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return new ApiError({ code: 'INTERNAL', message, retryable: false });
}
