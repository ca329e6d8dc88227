import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type ScriptedRequest, startScriptedOpenAi } from '../../test/support/scripted-openai.ts';
import { talk } from './talk.ts';

const REPLIES = 2_000;

/** A fact for every other message in an extraction prompt, or a thread's title. */
function jsonAnswer({ lastUserText }: ScriptedRequest) {
  const listed = lastUserText.split('Messages:')[1]?.matchAll(/^(\d+)\. (.{20,}?[.?!])/gm) ?? [];
  const facts = [...listed]
    .filter((_, index) => index % 2 === 0)
    .map(([, message, said]) => ({ message, text: `The user says: ${said}`, category: 'experiences' }));
  return { facts, title: 'A storyline', summary: 'The user has come back to this several times.' };
}

async function serve(delayMs: number): Promise<void> {
  const replies = (await talk(2 * REPLIES, 3)).flatMap(({ texts }) => texts).filter((_, index) => index % 2 === 1);
  let count = 0;
  const server = await startScriptedOpenAi({
    models: [{ id: 'scripted-model', context_length: 32_768 }],
    respond(request) {
      if (request.wantsJson) return { json: jsonAnswer(request) };
      return { delayMs, text: `<thought>They want to talk.</thought>${replies[count++ % REPLIES]}` };
    },
  });
  process.send(server.baseUrl);
  process.once('disconnect', () => process.exit());
}

/** The tests' scripted model, in a process of its own so that its time and memory are not counted as ours. */
export async function startModel(delayMs = 0) {
  const child = fork(import.meta.filename, [String(delayMs)], { execArgv: [] });
  const [baseUrl] = await once(child, 'message');
  return { provider: { kind: 'openai', baseUrl } as const, [Symbol.dispose]: () => child.disconnect() };
}

export type Provider = Awaited<ReturnType<typeof startModel>>['provider'];

if (import.meta.main) await serve(Number(process.argv[2]));
