import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../../core/language/time.ts';
import { agencyCore } from '../../support/agency.ts';
import { temporaryFolder } from '../../support/test-core.ts';

test('an archive carries goals, consents and check-ins, but no opt-in, and revives no withdrawn consent', async () => {
  const [here, there] = [await agencyCore(), await agencyCore()];
  const { core, pair } = here;
  core.initiative.checkIns.configure(pair.userId, { enabled: true });
  await here.say('My interview is tomorrow.');
  core.initiative.goals.setConsent(pair, 'health', 'allow');
  core.initiative.goals.setStatus(pair, core.initiative.goals.add(pair, 'Learn Welsh').id, 'paused');
  for (const { clock } of [here, there]) clock.advance(2 * DAY_MS);
  await core.initiative.checkIns.look(pair);
  const path = join(temporaryFolder(), 'all.zip');
  await core.transfer.exports.archive(path);

  await there.core.transfer.imports.run({ path, pair: there.pair });
  expect(there.core.initiative.goals.agenda(there.pair)).toEqual(core.initiative.goals.agenda(pair));
  expect(there.transcript()).toEqual(here.transcript());
  expect(there.transcript().at(-1).checkIn.reason).toBe('You said the interview was yesterday.');
  expect(there.core.initiative.checkIns.status(pair.userId).heldBy).toBe('off');

  expect(core.initiative.goals.consents(pair)[0].answer).toBe('allow');
  core.initiative.goals.setConsent(pair, 'health', 'ask');
  const before = core.initiative.goals.agenda(pair);
  await core.transfer.imports.run({ path, pair });
  expect(core.initiative.goals.agenda(pair)).toEqual(before);
});
