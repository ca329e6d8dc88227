import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readReply } from '../../renderer/client/read-reply.ts';

/** The events as a stream of single bytes, so that lines and characters are all split. */
function streamOf(...events: object[]) {
  const bytes = new TextEncoder().encode(events.map((event) => `:\n\ndata: ${JSON.stringify(event)}\n\n`).join(''));
  return new Response(ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte))));
}

// As in a hidden window, no frame ever comes.
beforeEach(() => {
  vi.stubGlobal('requestAnimationFrame', () => 1);
  vi.stubGlobal('cancelAnimationFrame', () => {});
});
afterEach(() => vi.unstubAllGlobals());

test('deltas are batched, and a restart replaces the earlier ones', async () => {
  const show = vi.fn();
  const stream = streamOf(
    { type: 'text', delta: 'hmm' },
    { type: 'thought', delta: 'hmm' },
    { type: 'text', delta: 'こんに', restart: true },
    { type: 'text', delta: 'ちは' },
    { type: 'done', turn: 'the turn' },
  );
  expect(await readReply(stream, show)).toBe('the turn');
  expect(show.mock.calls).toEqual([[{ thought: 'hmm', text: 'こんにちは', tools: [] }]]);
});

test('a stream that ends without a result is a failure, and its text is still shown', async () => {
  const show = vi.fn();
  await expect(readReply(streamOf({ type: 'text', delta: 'Half' }), show)).rejects.toMatchObject({ code: 'CLOSED' });
  expect(show).toHaveBeenLastCalledWith({ thought: '', text: 'Half', tools: [] });
});
