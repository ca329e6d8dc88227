// A user's program. It is type-checked, compiled and run beside an unpacked package, and prints what it saw.
import { Agent, type AgentOptions, RapportError, type Turn } from 'rapport';

const [storagePath = '', baseUrl = ''] = process.argv.slice(2);
const options: AgentOptions = { personaKey: 'THE_CHILL_GEN_Z', storagePath, provider: { kind: 'openai', baseUrl } };
const texts = (items: { text: string }[]) => items.map(({ text }) => text);

const agent = await Agent.create(options);
const twin = await Agent.create(options);
const [first]: [Turn, Turn] = await Promise.all([
  agent.chat('I have worked as a nurse in Leeds for years, and I love it.'),
  twin.chat('My dog is Rex.'),
]);
await twin.close();
let streamed = '';
for await (const event of agent.stream('I have an interview on Friday.')) {
  if (event.type === 'text') streamed += event.delta;
}
await agent.consolidateSession();
await agent.ltm.forget((await agent.ltm.addFact('The user dislikes olives.')).id);
const roles = agent.messages.list().map(({ role }) => role);
const [rex] = agent.messages.list().filter(({ text }) => text.includes('Rex'));
const edited = await agent.messages.edit(rex?.id ?? '', 'My dog is Max.');
await agent.messages.delete((await agent.messages.regenerate(edited.id)).replyId);
await agent[Symbol.asyncDispose]();

const restarted = await Agent.create(options);
const seen = {
  response: first.response,
  streamed,
  roles,
  messages: texts(restarted.messages.list()),
  facts: texts(restarted.ltm.getAll()),
  recalled: texts(await restarted.recall('What is my pet called?', { kind: 'message', limit: 1 })),
  // @ts-expect-error The declarations must not have decayed to `any`.
  refused: await restarted.chat(7).catch((error) => error instanceof RapportError && error.code),
};
await restarted.close();
console.log(JSON.stringify(seen));
