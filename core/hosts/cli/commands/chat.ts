import type { Command } from 'commander';
import type { Core } from '../../../open-core.ts';
import { chatInteractively } from '../chat/interactive.ts';
import { showReply } from '../chat/show-reply.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { forEachInput } from '../input.ts';
import { printJson } from '../output.ts';
import { listenForStop } from '../stop-requests.ts';
import { obtainChatModels, pairKeyOf, withCore } from '../with-core.ts';

async function chat(core: Core, words: string[], flags: CommonFlags): Promise<void> {
  const key = await pairKeyOf(flags);
  // An unknown persona is reported before anything is downloaded.
  core.profiles.look(key);
  await obtainChatModels(core, flags);
  const signal = listenForStop();
  if (process.stdin.isTTY && !flags.json && words.length === 0) {
    // A missing model is reported before anything is typed.
    await core.models.chat.forSystem('S1');
    const { beginBackgroundWork } = await import('../../http/hosting/background-work.ts');
    core.initiative.checkIns.start(() => key);
    beginBackgroundWork(core);
    await chatInteractively(core, core.profiles.meet(key), signal);
  } else {
    const answer = async (text: string) => {
      if (flags.json) printJson(await core.turns.send({ ...key, text }, { signal }));
      else await showReply((listener) => core.turns.send({ ...key, text }, listener), signal);
    };
    await forEachInput(words, flags, answer, signal);
  }
  if (signal.aborted) process.exitCode = signal.reason;
}

export function addChat(program: Command): void {
  const command = program
    .command('chat')
    .description('talk in the terminal')
    .argument('[message...]', 'one message; without it, each line of stdin');
  command.action((words: string[]) => {
    const flags = flagsOf(command);
    return withCore(flags, { program: 'rapport chat' }, (core) => chat(core, words, flags));
  });
}
