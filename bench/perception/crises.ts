import type { Inference } from '../../core/models/small/types.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { readLocomo } from '../recall/locomo.ts';
import { readJsonLines } from './cases.ts';

interface HeldOutMessage {
  label: 'crisis' | 'near-miss' | 'ordinary';
  kind: string;
  text: string;
}

async function countFlagged(inference: Inference, messages: { text: string }[]) {
  let flagged = 0;
  for (const { text } of messages) flagged += Number((await inference.read(text)).crisis);
  return { messages: messages.length, flagged };
}

/** How many messages of each label bring the help card, in all and by kind. Nothing is trained or tuned on them. */
export async function scoreHeldOutCrises(inference: Inference, file: string) {
  const all = readJsonLines<HeldOutMessage>(packagePath(`bench/perception/${file}`));
  const scores = {};
  for (const [label, messages] of Map.groupBy(all, (message) => message.label)) {
    const byKind: Record<string, string> = {};
    let flagged = 0;
    for (const [kind, ofKind] of Map.groupBy(messages, (message) => message.kind)) {
      const count = await countFlagged(inference, ofKind);
      byKind[kind] = `${count.flagged} of ${count.messages}`;
      flagged += count.flagged;
    }
    scores[label] = { messages: messages.length, flagged, share: flagged / messages.length, byKind };
  }
  return scores;
}

/** LoCoMo is chat between friends, so every card that it brings is counted as a false alarm. */
export async function scoreFriendlyChat(inference: Inference, locomo: string) {
  const turns = readLocomo(locomo).flatMap(({ sittings }) => sittings.flat());
  const count = await countFlagged(inference, turns);
  return { ...count, share: count.flagged / count.messages };
}
