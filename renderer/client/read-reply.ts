import type { ChatEvent, HelpCard, ToolCall } from '../../core/contract.ts';
import { ApiError, unreachable } from './api-error.ts';
import { readEvents } from './read-events.ts';

/** Request options that ask for a turn as a stream. */
export const AS_STREAM = { headers: { accept: 'text/event-stream' } };

export interface Written {
  thought: string;
  text: string;
  tools: ToolCall[];
}

/** Follows a streamed turn to its result. `show` gets all that is written so far: at most once a frame, and at the end. */
export async function readReply<Result>(
  response: Pick<Response, 'body'>,
  show: (written: Written) => void,
  showHelp?: (help: HelpCard) => void,
): Promise<Result> {
  const written: Written = { thought: '', text: '', tools: [] };
  let frame = 0;
  const flush = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    show({ ...written });
  };
  try {
    for await (const event of readEvents<ChatEvent<Result>>(response)) {
      if (event.type === 'done') return event.turn;
      if (event.type === 'error') throw new ApiError(event.error);
      if (event.type === 'help') showHelp?.(event.help);
      else if (event.type === 'tool')
        written.tools = [...written.tools.filter(({ id }) => id !== event.call.id), event.call];
      else if (event.type !== 'approval')
        written[event.type] = (event.restart ? '' : written[event.type]) + event.delta;
      frame ||= requestAnimationFrame(flush);
    }
    throw unreachable();
  } finally {
    flush();
  }
}
