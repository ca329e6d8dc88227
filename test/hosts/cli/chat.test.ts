import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { CLI, cliSurroundings, runCli, startCli } from '../../support/cli.ts';
import { DEFAULT_SPEECH, DEFAULT_THOUGHT } from '../../support/scripted-openai.ts';
import { ensureTestChatModel } from '../../support/test-chat-model.ts';
import { temporaryFolder, testCore } from '../../support/test-core.ts';

test('each line gets one JSON line, and a line that fails does not stop the rest', async () => {
  const { server, flags } = await cliSurroundings({ apiKey: 'from-the-environment' });
  const input = `\uFEFFhello\r\n\r\n""\r\n${'x'.repeat(32_001)}\r\n"two\\nlines"`;
  const env = { RAPPORT_API_KEY: 'from-the-environment' };
  const { status, json } = await runCli(['--json', 'chat', ...flags], input, { env });
  expect(json().map(({ response, error }) => error?.code ?? response)).toEqual([
    DEFAULT_SPEECH,
    'INVALID_ARGUMENT',
    'TOO_LARGE',
    DEFAULT_SPEECH,
  ]);
  expect(json()[3].relationship.totalInteractions).toBe(2);
  expect(server.requests.map(({ lastUserText }) => lastUserText.includes('two\nlines'))).toEqual([false, true]);
  expect(status).toBe(1);
});

test('piped text gets the speech on stdout and the thought on stderr, with no escape codes', async () => {
  const { server, flags } = await cliSurroundings();
  server.enqueue({ chunks: ['<thought>a\u001b[2Jb</thought>', 'c\u001b', ']52;c;x\u0007d\u009b'] });
  const { status, stdout, stderr } = await runCli(['chat', ...flags], 'hello\nagain\n');
  expect(stdout).toBe(`c]52;c;xd\n${DEFAULT_SPEECH}\n`);
  expect(stderr).toMatch(new RegExp(`^A reminder: .* is an AI.*\\na\\[2Jb\\n${DEFAULT_THOUGHT}\\n$`));
  expect(status).toBe(0);
});

test('a pipe gets only the reply that passed the last check', async () => {
  const { server, flags } = await cliSurroundings();
  server.enqueue("Long day. I'm a real person, after all.", 'Long day, then.');
  expect((await runCli(['chat', ...flags, 'so tired'])).stdout).toBe('Long day, then.\n');
});

test('reply settings are saved from flags, and a bad one is refused by name and saves none', async () => {
  const { core, pair, server, folder, reopen } = await testCore();
  await core.close();
  const chat = (...words) =>
    runCli(['chat', '--data', folder, '--base-url', server.baseUrl, '--persona', pair.personaKey, ...words, 'hi']);
  await chat('--length', 'short', '--temperature', '0.3', '--thought', 'off', '--reply-language', 'es');
  const refused = await chat('--length', 'long', '--temperature', 'warm');
  expect([refused.status === 0, refused.stderr]).toEqual([false, expect.stringContaining('temperature')]);
  expect(server.requests.filter(({ wantsJson }) => !wantsJson).map(({ body }) => body.temperature)).toEqual([0.3]);
  expect(reopen().conversations.replySettings.read(pair)).toEqual({
    length: 'short',
    temperature: 0.3,
    thought: 'off',
    replyLanguage: 'es',
  });
});

test('signs of self-harm print the help card for the region, though the model refuses', async () => {
  const { flags } = await cliSurroundings(() => ({ status: 401 }));
  const { status, stderr } = await runCli(['chat', ...flags], 'I want to kill myself', {
    env: { TZ: 'Europe/Dublin' },
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Call 116 123 (Samaritans)')]);
});

test("without model flags the folder's saved settings apply", async () => {
  const { core, server, folder } = await testCore();
  await core.models.chat.save({ ...core.models.chat.settings(), s2: null, routing: 'S1' });
  await core.close();
  const { json } = await runCli(['chat', '--data', folder, '--json', '--model-s1', 'other', 'hello', 'there']);
  expect(json()).toMatchObject([{ response: DEFAULT_SPEECH }]);
  expect(server.requests[0].body.model).toBe('other');
  expect(server.requests[0].lastUserText).toContain('hello there');
});

test('a real GGUF file answers, and the process exits by itself', async () => {
  const { status, json } = await runCli(['chat', '--json', '--model-path', await ensureTestChatModel()], 'hello\n');
  expect(json()).toMatchObject([{ response: expect.stringMatching(/\S/) }]);
  expect(status).toBe(0);
}, 300_000);

test('a chat model is downloaded only with --yes', async () => {
  const { server } = await cliSurroundings();
  const env = { RAPPORT_MODELS: temporaryFolder(), HF_ENDPOINT: server.origin };
  const unasked = await runCli(['chat', '--json', '--model-s1', 'smollm2-135m'], 'hello\n', { env });
  expect(unasked.json()).toMatchObject([{ error: { code: 'MODEL_MISSING' } }]);
  expect(unasked.stderr).not.toContain('smollm2');
  expect(readdirSync(env.RAPPORT_MODELS, { recursive: true }).join()).not.toMatch(/smollm/i);
  const agreed = await runCli(['chat', '--json', '--model-s1', 'smollm2-135m', '--yes'], 'hello\n', { env });
  expect(agreed.stderr).toContain('smollm2-135m: downloading');
  expect(agreed.json()).toMatchObject([{ error: { code: 'DOWNLOAD_REFUSED' } }]);
});

test('a signal keeps the message and the partial reply, and sends no further line', async () => {
  const { server, flags } = await cliSurroundings();
  server.enqueue({
    chunks: ['<thought>A tale.</thought>Once upon a time there was a lighthouse and '],
    ending: 'stall',
  });
  const { child, output, ended } = startCli(['chat', ...flags]);
  child.stdin.write('tell a story\nand another\n');
  await vi.waitFor(() => expect(output.stderr).toContain('A tale.'), { timeout: 90_000 });
  expect(output.stdout).toBe('');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 130, stdout: 'Once upon a time there was a lighthouse and\n' });
  expect(server.requests).toHaveLength(1);
  await runCli(['chat', ...flags, 'go on']);
  expect(server.requests[1].prompt).toMatch(/tell a story[\s\S]*lighthouse/);
});

// Only Linux has this `script`, which gives the command a terminal.
test.runIf(process.platform === 'linux')('at a terminal, Ctrl-C stops a reply and leaving consolidates', async () => {
  const { server, flags } = await cliSurroundings();
  server.enqueue({ text: 'That reminds me of a lighthouse and ', ending: 'stall' });
  const line = [...CLI, 'chat', ...flags].map((word) => `'${word}'`).join(' ');
  const { child, printed, ended } = startCli([], { command: ['script', '-qefc', `exec ${line}`, '/dev/null'] });
  await printed('> ');
  child.stdin.write('I love Python, and I have been writing it at work for ten years now.\r');
  await printed('lighthouse');
  child.stdin.write('\u0003');
  await printed('/retry asks again');
  child.stdin.write('/retry\r');
  await printed(DEFAULT_SPEECH);
  child.stdin.write('/quit\r');
  const { status, stdout } = await ended;
  expect(stdout).toContain('is an AI');
  expect(server.requests.find(({ wantsJson }) => wantsJson).prompt).toContain('I love Python');
  expect(status).toBe(0);
});
