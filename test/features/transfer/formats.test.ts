import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CURRENT_FORMAT } from '../../../core/platform/database/migrations/index.ts';
import { packagePath } from '../../../core/platform/locations.ts';
import { FORGOTTEN, promisedIn } from '../../support/lived-in.ts';
import { temporaryFolder } from '../../support/test-core.ts';
import { testTransfer } from '../../support/transfer.ts';

const FOLDER = packagePath('test/fixtures/formats');
const formats = readdirSync(FOLDER).flatMap((name) => name.match(/^format-\d+(?=\.json$)/) ?? []);

test('the current format has a fixture: `node test/support/keep-format.ts` writes it', () => {
  expect(formats).toContain(`format-${CURRENT_FORMAT}`);
});

describe.each(formats)('what %s wrote', (format) => {
  const promised = JSON.parse(readFileSync(join(FOLDER, `${format}.json`), 'utf8'));
  const schemaOf = ({ store }) =>
    store.database.all(
      'SELECT type, name, (SELECT group_concat(name) FROM pragma_table_info(s.name)) FROM sqlite_schema s ORDER BY name',
    );

  test('opens whole, with the schema of a new database, and the talk goes on', async () => {
    const dataFolder = temporaryFolder();
    writeFileSync(join(dataFolder, 'rapport.db'), gunzipSync(readFileSync(join(FOLDER, `${format}.db.gz`))));
    const { core, say, recalled } = await testTransfer({}, { dataFolder });
    expect(schemaOf(core)).toEqual(schemaOf((await testTransfer()).core));
    expect(promisedIn(core)).toMatchObject(promised);
    expect(core.store.findDamage()).toEqual([]);
    expect(await recalled('lavender')).toContain('I planted lavender yesterday.');
    expect(await recalled('locker code', { limit: 100 })).not.toContain(FORGOTTEN);
    expect((await say('hello again')).relationship.totalInteractions).toBe(
      promised.state.relationship.interactions + 1,
    );
  });

  test('imports whole from its archive', async () => {
    const { core, importPath } = await testTransfer();
    await importPath(join(FOLDER, `${format}.zip`));
    expect(promisedIn(core)).toMatchObject(promised);
    expect(core.personas.get('THE_CHILL_GEN_Z').persona.exampleDialogue).toContain('{{char}}:');
  });
});
