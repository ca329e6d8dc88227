import { readFileSync } from 'node:fs';
import { type Chat, questionsOf, type RawQuestion } from './chat.ts';

interface RawTurn {
  speaker: string;
  dia_id: string;
  text: string;
}

interface RawSample {
  conversation: { speaker_a: string; [key: string]: string | RawTurn[] };
  qa: RawQuestion[];
}

/** "1:56 pm on 8 May, 2023", taken as UTC. */
function startOf(written: string): number {
  const [time, day] = written.split(' on ');
  const at = Date.parse(`${day} ${time} UTC`);
  if (Number.isNaN(at)) throw new Error(`"${written}" is not a LoCoMo date.`);
  return at;
}

function fromSample({ conversation, qa }: RawSample): Chat {
  const sittings = Object.entries(conversation).flatMap(([key, turns]) => {
    if (!Array.isArray(turns)) return [];
    const start = startOf(String(conversation[`${key}_date_time`]));
    return [turns.map(({ dia_id: id, speaker, text }, index) => ({ id, speaker, text, at: start + index * 1_000 }))];
  });
  return { user: conversation.speaker_a, sittings, questions: questionsOf(qa, sittings) };
}

/** Reads LoCoMo's JSON. Only the spoken text is used, not the captions of shared pictures. */
export function readLocomo(path: string): Chat[] {
  const samples: RawSample[] = JSON.parse(readFileSync(path, 'utf8'));
  return samples.map(fromSample);
}
