import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Chat, questionsOf, type RawQuestion } from './chat.ts';

interface RawTurn {
  speaker: string;
  dia_id: string;
  date_time: string;
  clean_text: string;
}

/** "29.12.2023, 22:42:04", taken as UTC. */
const timeOf = (written: string) => Date.parse(written.replace(/(\d+)\.(\d+)\.(\d+), (.+)/, '$3-$2-$1T$4Z'));

function readChat(path: string): Chat {
  const { name, qa, ...rest }: { name: { speaker_1: string }; qa: RawQuestion[] } = JSON.parse(
    readFileSync(path, 'utf8'),
  );
  const sittings = Object.entries<RawTurn[]>(rest)
    .filter(([key]) => /^session_\d+$/.test(key))
    .map(([, turns]) =>
      turns.map(({ dia_id: id, speaker, clean_text: text, date_time }, index) => {
        return { id, speaker, text, at: timeOf(date_time) + index };
      }),
    );
  return { user: name.speaker_1, sittings, questions: questionsOf(qa, sittings) };
}

/** Reads a folder of REALTALK's JSON files, a chat each. */
export function readRealtalk(folder: string): Chat[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => readChat(join(folder, name)));
}
