import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { curlFor } from '../../renderer/features/access/reference/operations.ts';
import { Schemas } from '../../renderer/features/access/reference/schemas.ts';
import { blocksOf } from '../support/doc-blocks.ts';
import { servedApi } from '../support/served-api.ts';
import { temporaryFolder } from '../support/test-core.ts';

const hasCurl = spawnSync('curl', ['--version']).status === 0;
const STAND_IN = 'curl() { "$NODE" "$STAND_IN" "$@"; }';

/** Runs commands as a reader would, in a shell that has the address and the token. */
function shellAt({ url, token }) {
  const cwd = temporaryFolder();
  const standIn = { NODE: process.execPath, STAND_IN: packagePath('test/support/curl-stand-in.ts') };
  const env = { PATH: process.env.PATH, CURL_HOME: cwd, RAPPORT_URL: url, RAPPORT_TOKEN: token, ...standIn };
  const run = async (code, isReal = hasCurl) =>
    (await promisify(execFile)('sh', ['-ec', isReal ? code : `${STAND_IN}\n${code}`], { cwd, env })).stdout;
  return { cwd, run };
}

const asShown = (json) => JSON.parse(json, (_, value) => (value === '…' ? expect.anything() : value));
const eventLines = (text) => text.match(/(?<=^data: ).*/gm);

function expectAsShown(output, shown, place) {
  if (shown?.language === 'json') return expect(JSON.parse(output), place).toMatchObject(asShown(shown.code));
  if (shown?.language !== 'text') return expect(output, place).not.toContain('"error":{');
  const events = eventLines(output).map((line) => JSON.parse(line));
  const firstOfEachType = [...Map.groupBy(events, ({ type }) => type).values()].map(([first]) => first);
  return expect(firstOfEachType, place).toMatchObject(eventLines(shown.code).map(asShown));
}

test('each command in api.md answers as the block after it shows, with curl and with its stand-in', async () => {
  const { server } = await servedApi(() => '<thought>That took work.</thought>Well done!');
  const blocks = blocksOf('api.md');
  for (const isReal of new Set([hasCurl, false])) {
    const { cwd, run } = shellAt(server);
    for (const [index, { language, code, place }] of blocks.entries()) {
      if (language === 'sh') expectAsShown(await run(code, isReal), blocks[index + 1], place);
    }
    const saved = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'latin1').slice(0, 9));
    expect(saved.length).toBeGreaterThan(0);
    expect(saved).not.toContain('{"error":');
  }
});

test("the reference's commands run as they stand", async () => {
  const { server, document, operations } = await servedApi();
  const answers = {
    'POST /api/goals': { title: 'TITLE' },
    'PUT /api/consents/{subject}': { consents: expect.any(Array) },
    'POST /api/relationship/corrections': { id: expect.any(Number) },
    'GET /api/session/messages': { error: { message: expect.stringContaining('"SESSION_ID"') } },
    'DELETE /api/identities/{key}': { error: { message: expect.stringContaining('KEY') } },
  };
  for (const [route, answer] of Object.entries(answers)) {
    const operation = operations.find(({ method, path }) => `${method} ${path}` === route);
    const output = await shellAt(server).run(curlFor(operation, server.url, new Schemas(document)));
    expect(JSON.parse(output), route).toMatchObject(answer);
  }
});
