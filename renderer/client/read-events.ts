import { EventSourceParserStream } from 'eventsource-parser/stream';
import { unreachable } from './api-error.ts';

/** The JSON objects of a server-sent event stream. A stream that breaks throws an `ApiError`. */
export async function* readEvents<Event>({ body }: Pick<Response, 'body'>): AsyncGenerator<Event> {
  const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => Promise.reject(unreachable()));
    if (done) return;
    yield JSON.parse(value.data);
  }
}
