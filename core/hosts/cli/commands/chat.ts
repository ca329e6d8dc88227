import { type Command, Option } from 'commander';
import type { ReplySettings } from '../../../features/conversations/rules/reply-settings.ts';
import { REPLY_LENGTHS, THOUGHT_MODES } from '../../../features/conversations/rules/reply-settings.ts';
import type { Core } from '../../../open-core.ts';
import { chatInteractively } from '../chat/interactive.ts';
import { showReply } from '../chat/show-reply.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { forEachInput } from '../input.ts';
import { printJson } from '../output.ts';
import { listenForStop } from '../stop-requests.ts';
import { obtainChatModels, pairKeyOf, withCore } from '../with-core.ts';

type ReplyFlags = Partial<Omit<ReplySettings, 'temperature'> & { temperature: number | 'auto' }>;

async function chat(core: Core, words: string[], flags: CommonFlags & ReplyFlags): Promise<void> {
  const key = await pairKeyOf(flags);
  // An unknown persona is reported before anything is downloaded.
  core.profiles.look(key);
  const { length, temperature, thought, replyLanguage } = flags;
  const settings = { length, thought, replyLanguage, temperature: temperature === 'auto' ? null : temperature };
  if (Object.values(settings).some((value) => value !== undefined)) {
    core.conversations.replySettings.update(core.profiles.meet(key), settings);
  }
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
    .argument('[message...]', 'one message; without it, each line of stdin')
    .optionsGroup('Replies, saved for this companion and user:')
    .addOption(new Option('--length <length>', 'how long they are').choices(REPLY_LENGTHS))
    .option('--temperature <number>', 'from 0 to 2, or auto', (text) =>
      text === 'auto' ? text : Number(text.trim() || Number.NaN),
    )
    .addOption(new Option('--thought <mode>', 'whether they open with a private thought').choices(THOUGHT_MODES))
    .option('--reply-language <language>', 'a name or a code, or auto to follow yours');
  command.action((words: string[]) => {
    const flags = flagsOf<ReplyFlags>(command);
    return withCore(flags, { program: 'rapport chat' }, (core) => chat(core, words, flags));
  });
}
