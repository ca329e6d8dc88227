import { openCore } from '../../core/open-core.ts';

/** Connects to a folder's servers and never closes them. With `wait` it stays until it is killed. */
const [dataFolder, mode] = process.argv.slice(2);
const core = openCore({ program: 'a script', dataFolder });
const pair = core.profiles.meet({ personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' });
const tools = await core.tools.mcp.toolsFor(pair, new AbortController().signal);
console.log(JSON.stringify([...new Set(tools.map(({ origin }) => origin.name))]));
if (mode === 'wait') process.stdin.resume();
