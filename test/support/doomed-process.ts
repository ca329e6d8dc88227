/** Does one kind of work in a data folder, and kills itself at a given point: `doomed-process.ts <task as JSON>`. */
import { writeSync } from 'node:fs';
import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { openCore } from '../../core/open-core.ts';
import { Database } from '../../core/platform/database/database.ts';

const { work, folder, baseUrl, path, afterWrites, afterMessages } = JSON.parse(process.argv[2]);
const die = () => process.kill(process.pid, 'SIGKILL');
const acknowledge = (what: string) => writeSync(1, `${what}\n`);

/** Dies just after the statement, and so mostly inside a transaction. */
function countWrites() {
  let writes = 0;
  for (const name of ['run', 'exec']) {
    const original = Database.prototype[name];
    Database.prototype[name] = function (...words) {
      const result = original.apply(this, words);
      if (++writes === afterWrites) die();
      return result;
    };
  }
}

if (work === 'migration') countWrites();
const models = baseUrl && givenSettings({ provider: { kind: 'openai', baseUrl } });
const core = openCore({ program: 'a doomed process', dataFolder: folder, models });
const pair = core.profiles.look({ personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' });
if (work !== 'migration') countWrites();

if (work === 'chat') {
  for (let turn = 0; ; turn++) {
    const text = `Thank you for day ${turn}`;
    acknowledge((await core.turns.send({ ...pair, text }, { onAccepted: () => acknowledge(text) })).replyId);
  }
}
if (work === 'extraction') await core.memory.consolidate(pair);
if (path) {
  // The import's own statements run in a worker, out of the counter's reach.
  setInterval(() => core.store.database.value('SELECT count(*) FROM messages') >= afterMessages && die(), 1);
  await core.transfer.imports.run({ path, pair, learn: true });
  acknowledge('imported');
}
die();
