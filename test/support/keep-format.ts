/** Writes the fixture of the current database format through the product: `node test/support/keep-format.ts`. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { openCore } from '../../core/open-core.ts';
import { CURRENT_FORMAT } from '../../core/platform/database/migrations/index.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { importFixture } from './chat-files.ts';
import { LESSONS, liveIn, promisedIn } from './lived-in.ts';
import { teacher } from './memory.ts';
import { startScriptedOpenAi } from './scripted-openai.ts';

process.env.TZ = 'UTC';
let at = Date.parse('2026-03-02T09:00:00Z');
const folder = mkdtempSync(join(tmpdir(), 'rapport-format-'));
const server = await startScriptedOpenAi({ respond: teacher(LESSONS), contextTokens: 2_048 });
const models = givenSettings({ provider: { kind: 'openai', baseUrl: server.baseUrl } });
const core = openCore({ program: 'the fixture writer', dataFolder: folder, now: () => new Date(at), models });
try {
  const pair = await liveIn(core, (ms) => {
    at += ms;
  });
  for (const name of ['chat-spaced-date-swipes.jsonl', 'v2-software-first.png']) {
    await core.transfer.imports.run({ path: importFixture(name), pair });
  }
  const kept = packagePath('test/fixtures/formats', `format-${CURRENT_FORMAT}`);
  writeFileSync(`${kept}.json`, `${JSON.stringify(promisedIn(core), null, 1)}\n`);
  writeFileSync(
    `${kept}.zip`,
    await core.transfer.exports.archive(join(folder, 'zip')).then(() => readFileSync(join(folder, 'zip'))),
  );
  await core.close();
  writeFileSync(`${kept}.db.gz`, gzipSync(readFileSync(join(folder, 'rapport.db'))));
  console.log(`Wrote ${kept}.db.gz, its archive and what they hold.`);
} finally {
  await Promise.all([core.close(), server.close()]);
  rmSync(folder, { recursive: true });
}
