import { type Message, Role } from '@a2a-js/sdk';
import { ContentTypeNotSupportedError, RequestMalformedError } from '@a2a-js/sdk/errors';
import { z } from 'zod';
import { toRapportError } from '../../../platform/errors.ts';
import { checkMessage } from '../../../platform/limits.ts';

const MAX_CONTEXT_ID_CHARACTERS = 200;

/** Checked before the SDK reads a message, as it would turn any value into text. */
export const sendingSchema = z.object({
  message: z.object({
    contextId: z.string().nullish(),
    parts: z.array(z.object({ text: z.string().nullish() })).min(1),
  }),
});

/** The words of a visitor's message, or the protocol's error for one that cannot be answered. */
export function textOf({ messageId, role, contextId, parts }: Message): string {
  if (!messageId) throw new RequestMalformedError('message.messageId is required.');
  if (role !== Role.ROLE_USER) throw new RequestMalformedError('message.role must be ROLE_USER.');
  if (contextId.length > MAX_CONTEXT_ID_CHARACTERS) {
    throw new RequestMalformedError(`message.contextId must be at most ${MAX_CONTEXT_ID_CHARACTERS} characters long.`);
  }
  const texts = parts.map(({ content }) => {
    if (content?.$case === 'text') return content.value;
    throw new ContentTypeNotSupportedError('This agent reads only text. Send no files or data parts.');
  });
  try {
    return checkMessage(texts.join('\n'));
  } catch (error) {
    throw new RequestMalformedError(toRapportError(error).message);
  }
}
