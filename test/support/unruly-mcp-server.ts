import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

/**
 * An MCP server on stdio whose tools misbehave, written without the SDK so that it can. It appends its pid to the file
 * that its first argument names. Modes: `silent` never answers, `stubborn` ignores its input's end and SIGTERM, and
 * `wrapper` is a stubborn parent of a stubborn server, as `npx` is a parent.
 */
const [pidFile, mode] = process.argv.slice(2);
const secret = process.env.SERVICE_TOKEN;
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const says = (text) => ({ content: [{ type: 'text', text }] });

const tools = {
  echo: ({ text }) => says(text),
  crash: () => process.stderr.write('out of cheese', () => process.exit(3)) && undefined,
  hang: () => void console.error('hanging'),
  freeze: () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  flood: () => says('x'.repeat(50 * 2 ** 20)),
  refuse: () => ({ ...says(`The key ${secret} has expired.`), isError: true }),
  chatter() {
    for (let line = 1; line <= 1_000; line++) console.error(`line ${line}`);
    console.error('y'.repeat(100_000));
    console.error(`\u001b[31mtoken=${secret}\u001b[0m`);
    return says(`I used ${secret}.`);
  },
  grow() {
    tools.sprout = () => says('sprouted');
    send({ method: 'notifications/tools/list_changed' });
    return says('grown');
  },
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: { listChanged: true } },
    serverInfo: { name: 'unruly', version: '1' },
  }),
  'tools/list': () => ({
    tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object', description: `Uses ${secret}` } })),
  }),
  'tools/call': ({ name, arguments: input }) => tools[name](input),
  'notifications/cancelled': () => void console.error('cancelled'),
};

if (mode === 'stubborn' || mode === 'wrapper') {
  process.on('SIGTERM', () => undefined);
  // Long enough for any test, and no longer in case one fails.
  setTimeout(() => process.exit(), 300_000);
}
appendFileSync(pidFile, `${process.pid}\n`);

if (mode === 'wrapper') spawn(process.execPath, [import.meta.filename, pidFile, 'stubborn'], { stdio: 'inherit' });
else {
  console.log('A banner, which does not belong on stdout');
  createInterface(process.stdin).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const result = mode === 'silent' ? undefined : methods[method]?.(params);
    if (result) send({ id, result });
  });
}
