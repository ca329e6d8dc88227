import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { openCore } from '../../core/open-core.ts';

/** A process that consolidates every pair of a data folder, for tests to kill. */
const [dataFolder, baseUrl] = process.argv.slice(2);
const core = openCore({
  program: 'a test',
  dataFolder,
  models: givenSettings({ provider: { kind: 'openai', baseUrl } }),
});
for (const pair of core.store.pairs.list()) await core.memory.consolidate(pair);
await core.close();
