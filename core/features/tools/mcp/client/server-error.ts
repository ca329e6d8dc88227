/** Something that went wrong with a server. Its message reads on from the server's name: "stopped with code 1." */
export class McpServerError extends Error {
  readonly code: 'TOOL_FAILED' | 'TOOL_TIMEOUT';

  constructor(predicate: string, code: McpServerError['code'] = 'TOOL_FAILED') {
    super(predicate);
    this.code = code;
  }
}

/** Room for a large screenshot, and little enough to parse without freezing the window. */
const MAX_MESSAGE_MB = 8;
export const MAX_MESSAGE_BYTES = MAX_MESSAGE_MB * 2 ** 20;

export function tooLarge(): McpServerError {
  return new McpServerError(`sent an answer that is too large: the limit is ${MAX_MESSAGE_MB} MB. Ask it for less.`);
}
