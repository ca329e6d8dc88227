import type { ErrorJson } from '../../core/contract.ts';

/** What the model settings call a provider's fields. */
export const PROVIDER_LABELS = {
  baseUrl: 'Server address',
  modelPath: 'Path to the file',
  projectId: 'Project id',
  location: 'Location',
  contextTokens: 'Context window',
};

/** Whether a built-in chat model was asked for before its download had ended. */
export const lacksDownload = ({ code, fields }: ErrorJson): boolean =>
  code === 'MODEL_MISSING' && fields?.some(({ field }) => field === 'model') === true;

/** A message's first sentence is its cause, and the rest says what to do. */
export function partsOf({ message }: { message: string }): { cause: string; advice: string } {
  const [cause = '', ...advice] = message.split(/(?<=\.) /);
  return { cause, advice: advice.join(' ') };
}

/** The core also speaks to programs and terminals. This is its message without their options and field names. */
export function inAppWords(error: ErrorJson): string {
  const { cause } = partsOf(error);
  if (lacksDownload(error)) return `${cause} Download a model in Settings, or choose a GGUF file or a model service.`;
  if (error.code === 'PROVIDER_TIMEOUT') return `${cause} Try again, or choose a faster model.`;
  return (error.fields ?? []).reduce((message, { field }) => {
    const label = Object.entries(PROVIDER_LABELS).find(([name]) => field.endsWith(`provider.${name}`))?.[1];
    return label ? message.replace(field, label) : message;
  }, error.message);
}
