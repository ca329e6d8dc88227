/** What encryption adds to the first token: `node bench/encryption.ts [--messages 100000] [--turns 40]`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Agent } from '../core/index.ts';
import { newKey, newRecoveryCode } from '../core/platform/encryption/keys.ts';
import { encryptFolder } from '../core/platform/encryption/switch.ts';
import { firstTokenMs } from './first-token.ts';
import { median, timed } from './history/figures.ts';
import { clockAfterHistory, historyFolder, PAIR } from './history/history.ts';
import { startModel } from './history/model-server.ts';
import { heldOutMessages } from './history/talk.ts';

const MOST_ADDED_MS = 10;
const PASSPHRASE = 'a benchmark';
/** Lets the indexing that follows one agent's turn end before the other's begins. */
const BETWEEN_TURNS_MS = 300;

const { values } = parseArgs({
  options: { messages: { type: 'string', default: '100000' }, turns: { type: 'string', default: '40' } },
});
using model = await startModel(400);
using plainFolder = await historyFolder(Number(values.messages));
using folder = await historyFolder(Number(values.messages));
const secrets = { passphrase: PASSPHRASE, recoveryCode: newRecoveryCode() };
const convertingMs = await timed(() => encryptFolder({ folder: folder.path, key: newKey() }, secrets));
const options = { personaKey: PAIR.personaKey, provider: model.provider, now: clockAfterHistory() };
await using plain = await Agent.create({ ...options, storagePath: plainFolder.path });
await using encrypted = await Agent.create({ ...options, storagePath: folder.path, passphrase: PASSPHRASE });
await sleep(5_000);

const [without, withIt] = [[], []];
for (const text of await heldOutMessages(Number(values.turns))) {
  for (const [agent, times] of [
    [plain, without],
    [encrypted, withIt],
  ]) {
    times.push(await firstTokenMs(agent, text));
    await sleep(BETWEEN_TURNS_MS);
  }
}
const addedMs = median(withIt) - median(without);
console.log(
  `${values.messages} messages: ${median(withIt).toFixed(0)} ms encrypted, ${median(without).toFixed(0)} ms plain. ` +
    `It adds ${addedMs.toFixed(1)} ms (at most ${MOST_ADDED_MS}: ${addedMs <= MOST_ADDED_MS ? 'met' : 'missed'})`,
);
console.log(`Encrypting the folder took ${(convertingMs / 1_000).toFixed(1)} s`);
