import { SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client';
import { excerpt } from '../../../../platform/text.ts';
import { Fault } from './fault.ts';

const MAX_QUOTED_CHARACTERS = 1_000;

export const isTimeout = (thrown: unknown) => thrown instanceof SdkError && thrown.code === SdkErrorCode.RequestTimeout;

export function timedOut(what: string, seconds: number): Fault {
  const time = `${seconds} second${seconds === 1 ? '' : 's'}`;
  return new Fault(`did not ${what} within ${time}. If it needs longer, raise its timeout.`, 'TOOL_TIMEOUT');
}

export function reported(text: string): Fault {
  return new Fault(`reported an error: ${excerpt(text, MAX_QUOTED_CHARACTERS) || 'it gave no reason.'}`);
}

function httpAdvice(status: number): string {
  if (status === 401 || status === 403) return 'Check the token in its headers. Rapport does not sign in with OAuth.';
  if (status >= 300 && status < 400) return 'It has moved: give its new address.';
  return status >= 500 || status === 429 ? 'Try again later.' : 'Check that the address is a Streamable HTTP endpoint.';
}

/** Puts what the SDK threw into plain words. */
export function explain(thrown: unknown, redact: (text: string) => string): Fault {
  if (thrown instanceof Fault) return thrown;
  if (thrown instanceof SdkHttpError) return new Fault(`answered HTTP ${thrown.status}. ${httpAdvice(thrown.status)}`);
  if (!(thrown instanceof Error)) return reported(redact(String(thrown)));
  if (thrown instanceof SdkError && thrown.cause) return explain(thrown.cause, redact);
  const isGarbled =
    thrown instanceof SyntaxError ||
    (thrown instanceof SdkError &&
      [SdkErrorCode.ClientHttpUnexpectedContent, SdkErrorCode.InvalidResult].includes(thrown.code));
  if (isGarbled) return new Fault('answered with something that is not MCP. Check its address or command.');
  return reported(redact(thrown.message));
}
