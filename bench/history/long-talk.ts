/** Run by `memory-use.ts`. It loads the built library and nothing else, as a user's program would. */
import { json } from 'node:stream/consumers';
import { Agent } from '../../dist/core/index.js';

const { options, texts, offsetMs, turnsBetweenExtractions } = await json(process.stdin);
await using agent = await Agent.create({ ...options, now: () => new Date(Date.now() + offsetMs) });
const residentBytes: number[] = [];
for (const text of texts) {
  await agent.chat(text);
  residentBytes.push(process.memoryUsage.rss());
  if (residentBytes.length % turnsBetweenExtractions === 0) await agent.consolidateSession();
}
console.log(JSON.stringify(residentBytes));
