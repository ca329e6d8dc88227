import type { ErrorJson } from '../../core/contract.ts';
import { isEnglish, t } from '../language/words.ts';

/** What the model settings call a provider's fields. */
export const PROVIDER_LABELS = {
  baseUrl: t('errors.field.baseUrl'),
  modelPath: t('errors.field.modelPath'),
  projectId: t('errors.field.projectId'),
  location: t('errors.field.location'),
  contextTokens: t('errors.field.contextTokens'),
};

/** An error as the core reports it, or one whose message is in the app's words already. */
type Failure = ErrorJson & { isWorded?: boolean };

/** Whether a built-in chat model was asked for before its download had ended. */
export const lacksDownload = ({ code, fields }: ErrorJson): boolean =>
  code === 'MODEL_MISSING' && fields?.some(({ field }) => field === 'model') === true;

function splitAtCause(message: string): { cause: string; advice: string } {
  const [cause = '', ...advice] = message.split(/(?<=[.。]) /);
  return { cause, advice: advice.join(' ') };
}

/** The first sentence is the cause, and the rest says what to do or gives the detail. */
export const partsOf = (error: Failure) => splitAtCause(inAppWords(error));

/**
 * The core also speaks to programs and terminals. This is its message without their options and field names. It is
 * English, so in other languages it follows a headline for its code.
 */
export function inAppWords(error: Failure): string {
  if (error.isWorded) return error.message;
  const headline = isEnglish() ? '' : `${t(`errors.code.${error.code}`)} `;
  const cause = headline + splitAtCause(error.message).cause;
  if (lacksDownload(error)) return `${cause} ${t('errors.downloadAdvice')}`;
  if (error.code === 'PROVIDER_TIMEOUT') return `${cause} ${t('errors.timeoutAdvice')}`;
  return (error.fields ?? []).reduce((message, { field }) => {
    const label = Object.entries(PROVIDER_LABELS).find(([name]) => field.endsWith(`provider.${name}`))?.[1];
    return label ? message.replace(field, label) : message;
  }, headline + error.message);
}
