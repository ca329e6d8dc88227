import { stripTypeScriptTypes } from 'node:module';
import { expect, test } from 'vitest';
import * as library from '../../core/index.ts';
import { blocksOf } from '../support/doc-blocks.ts';
import { testAgent } from '../support/test-core.ts';

const AsyncFunction = (async () => undefined).constructor;
const examples = blocksOf('library.md').filter(({ language }) => language === 'ts');

/**
 * Each `ts` block runs by itself on a new folder. It may use `agent` without making one, and any agent that it makes
 * talks to the scripted model. A line `expression; // => value` must give that value, and nothing printed may be undefined.
 */
async function run(code) {
  const { agent, create, provider, folder } = await testAgent();
  const scripted = { provider, providerS2: undefined, storagePath: folder, download: false };
  const rapport = { ...library, Agent: { create: (options) => create({ ...options, ...scripted }) } };
  const load = (name) => (name === 'rapport' ? rapport : import(name));
  const console = { log: (...values) => expect(values).not.toContain(undefined) };
  const body = stripTypeScriptTypes(code)
    .replace(/^import (\{[^}]*\}) from ('.+');/gm, 'const $1 = await load($2);')
    .replace(/^( *)(.+); +\/\/ => (.+)$/gm, '$1expect($2).toEqual($3);');
  await AsyncFunction('agent', 'load', 'console', 'expect', `{\n${body}\n}`)(agent, load, console, expect);
}

test.each(examples)('the example at $place runs', ({ code }) => expect(run(code)).resolves.toBeUndefined());

test('the page has examples, and one that is wrong fails', async () => {
  expect(examples).not.toEqual([]);
  await expect(run("agent.personaKey; // => 'NOBODY'")).rejects.toThrow('NOBODY');
  await expect(run('console.log(agent.getRelationship().tier);')).rejects.toThrow('undefined');
});
