import { RapportError } from '../../platform/errors.ts';

export function emptyAnswer(modelId: string, reason: 'stop' | 'length' = 'stop'): RapportError {
  const fault = reason === 'length' ? 'reached its output limit before it said anything' : 'gave an empty answer';
  return new RapportError('PROVIDER_EMPTY', `${modelId} ${fault}. Try again, or choose another model.`, {
    retryable: true,
  });
}
