import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readConfig } from '../../../../core/features/tools/mcp/config/entry.ts';

const ENTRY = '{"command": "npx", "args": ["-y", "@modelcontextprotocol/server-memory"]}';
const USUAL = `{"mcpServers": {"memory": ${ENTRY}}}`;
const args = ['-y', '@modelcontextprotocol/server-memory'];

function failureOf(config) {
  try {
    return readConfig(config);
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}

describe('pasted MCP settings', () => {
  it.each([
    ['the usual form', USUAL],
    ['an object', JSON.parse(USUAL)],
    ["VS Code's mcp.json", `{"inputs": [], "servers": {"memory": ${ENTRY.replace('{', '{"type": "stdio", ')}}}`],
    ["VS Code's settings.json", `{"editor.tabSize": 2, "mcp": {"servers": {"memory": ${ENTRY}}}}`],
    ['a bare entry', ENTRY],
    ['names with no wrapper', `{"memory": ${ENTRY}}`],
    ['a fragment', `"mcpServers": {"memory": ${ENTRY}}`],
    ['one line out of a list', `/* mine */ // yes\n  "memory": ${ENTRY},\n`],
    ['the inside of an entry', ENTRY.slice(1, -1)],
    ['comments and trailing commas', `{ // mine\n"mcpServers": {/* one */ "memory": ${ENTRY},},}`],
    ['curly quotes and hard spaces', USUAL.replace(/"([^"]*)"/g, '“$1”').replaceAll(' ', '\u00a0')],
    ['a byte order mark and CRLF', `\ufeff${USUAL.replaceAll(' ', '\r\n')}`],
    ['a Markdown fence', `\`\`\`json\n${USUAL}\n\`\`\``],
    ["another assistant's approvals", USUAL.replace('"command"', '"autoApprove": ["x"], "env": null, "command"')],
  ])('reads %s', (_form, config) => {
    const launch = { type: 'stdio', command: 'npx', args, cwd: process.cwd(), envNames: [] };
    expect(readConfig(config)).toEqual([{ name: 'memory', launch, values: {} }]);
  });

  it('keeps text as it is, and takes numbers, switches and ~ as meant', () => {
    const [{ launch, values }] = readConfig(
      '{"a": {"command": "~/run", "args": ["“hi” // there,]", 8, "$HOME"], "cwd": "~/x", "env": {"PORT": 80, "ON": true}}}',
    );
    expect(launch).toMatchObject({ command: `${homedir()}/run`, cwd: join(homedir(), 'x') });
    expect(launch.args).toEqual(['“hi” // there,]', '8', '$HOME']);
    expect(values).toEqual({ PORT: '80', ON: 'true' });
  });

  it.each(['url', 'serverUrl', 'httpUrl'])('reads an address from %s', (field) => {
    expect(readConfig({ type: 'streamable-http', [field]: 'https://a.example/mcp', headers: { Key: 'v' } })).toEqual([
      {
        name: 'a.example',
        launch: { type: 'http', url: 'https://a.example/mcp', headerNames: ['Key'] },
        values: { Key: 'v' },
      },
    ]);
  });

  it('takes a server that is named like a field', () => {
    expect(readConfig(`{"url": ${ENTRY}, "command": ${ENTRY}}`).map(({ name }) => name)).toEqual(['url', 'command']);
  });

  it.each([
    ['', 'config has no server'],
    ['{"mcpServers": {}}', 'config has no server'],
    ['[1]', 'config has no server'],
    ['{"a": {\n"command": "x",\n"env": {"K": hunter2}}}', 'not valid JSON at line 3'],
    ['['.repeat(100_000), 'nested too deeply'],
    [' x'.repeat(200_000), 'too long'],
    ['{"files": {"args": []}}', 'files must be an object with a command or a url'],
    ['{"files": {"command": ""}}', 'files.command must not be empty'],
    ['{"files": {"command": "x", "args": "-y"}}', 'files.args must be of type array'],
    ['{"files": {"command": "x", "args": ["\\u0000"]}}', 'files.args.0 must not hold a null'],
    ['{"files": {"command": "x", "env": ["K=hunter2"]}}', 'files.env must be an object'],
    ['{"files": {"command": "x", "env": {"K=hunter2": ""}}}', 'files.env must have plain names'],
    [`{"files": {"command": "x", "env": {"K": "\${input:key}"}}}`, 'files.env.K must be the real value'],
    ['{"files": {"command": "x", "envFile": ".env"}}', 'files.envFile must be left out'],
    ['{"web": {"command": "x", "url": "https://a.example"}}', 'web must have a command or a url, not both'],
    ['{"web": {"serverUrl": "file:///x"}}', 'web.serverUrl must begin with http'],
    ['{"web": {"url": "https://me:hunter2@a.example"}}', 'web.url must not hold a login'],
    ['{"web": {"type": "sse", "url": "https://a.example"}}', 'web.type must be "http"'],
    ['{"web": {"url": "https://a.example", "headers": {"K": "hunter2\\nX: y"}}}', 'web.headers.K must be ASCII'],
    ['{" ": {"command": "x"}}', "A server's name must not be empty"],
  ])('names the fault in bad settings %#, and quotes no value', (config, words) => {
    expect(failureOf(config)).toContain(words);
    expect(failureOf(config)).toMatch(/^(INVALID_ARGUMENT|TOO_LARGE)/);
    expect(failureOf(config)).not.toContain('hunter2');
  });
});
