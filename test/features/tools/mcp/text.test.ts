import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { expect, it } from 'vitest';
import { readLines } from '../../../../core/features/tools/mcp/client/command-transport.ts';
import { resultText } from '../../../../core/features/tools/mcp/client/session.ts';
import { redactor } from '../../../../core/features/tools/mcp/config/secret-values.ts';
import { launchLine } from '../../../../renderer/features/mcp/launch-line.ts';

it('hides a secret in each form in which a server may repeat it', () => {
  const redact = redactor({ Authorization: 'Bearer s3cret/$&"key', PEM: 'first-line\nsecond-line', DEBUG: '1' });
  expect(redact('s3cret/$&"key, s3cret/$&\\"key, s3cret%2F%24%26%22key')).toBe(
    Array(3).fill('[Authorization]').join(', '),
  );
  expect(redact('second-line, 1 time')).toBe('[PEM], 1 time');
});

it('puts what is not text into a few words', () => {
  const data = Buffer.alloc(3_000).toString('base64');
  const content = [
    { type: 'audio', data, mimeType: 'audio/wav' },
    { type: 'resource_link', name: 'notes', uri: 'file:///n' },
    { type: 'resource', resource: { uri: 'file:///a', text: 'Hello' } },
    { type: 'resource', resource: { uri: 'file:///b', blob: data } },
  ];
  expect(resultText({ content, structuredContent: { degrees: 3 } }).split('\n')).toEqual([
    '[A sound that is not shown: audio/wav, 3 KB]',
    '[A link to notes: file:///n]',
    '[file:///a]',
    'Hello',
    '[A file that is not shown: file:///b, 3 KB]',
    '{"degrees":3}',
  ]);
  expect(resultText({ content: [{ type: 'text', text: 'Cold' }], structuredContent: { degrees: 3 } })).toBe('Cold');
});

it('reads lines that are split inside a character, and goes on after one that is too long', async () => {
  const [stream, lines] = [new PassThrough(), []];
  readLines(stream, 9, (line) => lines.push(line));
  for (const byte of Buffer.from('にほん\n0123456789abcdef\nlast')) stream.write(Buffer.of(byte));
  await finished(stream.end());
  expect(lines).toEqual(['にほん', null, 'last']);
});

it('shows a command so that no argument can hide or pass for two', () => {
  const args = ['two words', '', 'a\nb', 'exe.\u202etxt', 'x   y', 'C:\\dir'];
  expect(launchLine({ type: 'stdio', command: 'npx', args })).toBe(
    'npx "two words" "" a\\u{a}b exe.\\u{202e}txt "x \\u{20}\\u{20}y" C:\\dir',
  );
});
