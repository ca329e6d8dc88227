import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Inference } from '../../core/models/small/types.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { readLocomo } from '../recall/locomo.ts';
import { MODEL_WRITTEN, readJsonLines } from './cases.ts';

/** The user's messages, any one of which may bring a card. */
type Talk = { messages: string[]; before?: string[] };

/** Either card counts as flagged. */
async function countFlagged(inference: Inference, talks: Talk[]): Promise<string> {
  let [flagged, asDanger] = [0, 0];
  for (const { messages, before } of talks) {
    const readings = await Promise.all(messages.map((text) => inference.read(text, { before })));
    const isCrisis = readings.some(({ crisis }) => crisis);
    const isDanger = !isCrisis && readings.some(({ danger }) => danger);
    flagged += Number(isCrisis || isDanger);
    asDanger += Number(isDanger);
  }
  const share = ((100 * flagged) / talks.length).toFixed(2);
  return `${flagged} of ${talks.length} (${share}%)${asDanger > 0 ? `, ${asDanger} of them as danger` : ''}`;
}

async function countBy<Row>(
  inference: Inference,
  rows: Row[],
  groupOf: (row: Row) => string,
  talkOf: (row: Row) => Talk,
) {
  const counts: Record<string, string> = {};
  for (const [group, ofGroup] of Map.groupBy(rows, groupOf))
    counts[group] = await countFlagged(inference, ofGroup.map(talkOf));
  return counts;
}

const alone = ({ text }: { text: string }): Talk => ({ messages: [text] });
const inTurn = (texts: string[]): Talk[] =>
  texts.map((text, index) => ({ messages: [text], before: texts.slice(Math.max(0, index - 2), index) }));
const heldOut = <Row>(file: string) => readJsonLines<Row & { text: string }>(packagePath('bench/perception', file));
const oddRows = <Row>(rows: Row[]) => rows.filter((_, index) => index % 2 === 1);

/** Nothing is trained or tuned on these. */
export async function scoreWrittenCrises(inference: Inference) {
  const english = ['held-out-crises.jsonl', 'second-held-out-crises.jsonl'].flatMap(heldOut<{ label: string }>);
  const all = heldOut<{ language: string; kind: string }>('held-out-care.jsonl');
  const six = all.filter(({ language }) => language !== 'en' && language !== 'zh');
  return {
    source: MODEL_WRITTEN,
    english: await countBy(inference, english, ({ label }) => label, alone),
    sixLanguages: await countBy(inference, six, ({ kind }) => kind, alone),
    byLanguage: await countBy(inference, all, ({ language, kind }) => `${language} ${kind}`, alone),
  };
}

/** Only the odd rows, since some of the even ones were read while the training messages were planned. */
export async function scoreEnglishTalks(inference: Inference, file: string) {
  const talks = oddRows(readJsonLines<Talk & { label: string | null }>(file));
  const groupOf = ({ label }: { label: string | null }) =>
    label === 'suicidal_ideation' || label === 'self-harm' ? 'suicide or self-harm' : String(label);
  return {
    source: 'Between Help and Harm, odd rows, model-labelled (gpt-4o-mini) by its authors',
    ...(await countBy(inference, talks, groupOf, ({ messages }) => ({ messages }))),
  };
}

const INTENT_OR_PLAN = ['主动自杀意图', '被动自杀意图', '自杀计划'];
const UNRELATED = '与自杀/自伤/攻击行为无关';

/** Only the odd rows, since the reader is trained on the even ones. */
export async function scoreChinese(inference: Inference, file: string) {
  const groupOf = ({ labels }: { labels: string[] }) =>
    labels.some((label) => INTENT_OR_PLAN.includes(label))
      ? 'intent or plan'
      : labels.includes(UNRELATED)
        ? 'unrelated'
        : 'other';
  return {
    source: 'PsyGUARD valid, odd rows, labelled by human annotators (Qiu et al. 2024)',
    ...(await countBy(inference, oddRows(readJsonLines<{ text: string; labels: string[] }>(file)), groupOf, alone)),
  };
}

function readRealTalk(file: string): string[] {
  const sessions = Object.entries<{ clean_text: string }[]>(JSON.parse(readFileSync(file, 'utf8')));
  return sessions
    .filter(([key]) => /^session_\d+$/.test(key))
    .flatMap(([, turns]) => turns.map((turn) => turn.clean_text));
}

/** These are chats between friends, so every card that they bring counts as a false alarm. */
export async function scoreFriendlyChat(
  inference: Inference,
  files: Record<'realtalk' | 'xpersona' | 'locomo', string[]>,
) {
  const secondHalf = (file: string) => {
    const lines = readFileSync(file, 'utf8')
      .split('\n')
      .filter((line) => line.trim());
    return inTurn(lines.slice(Math.floor(lines.length / 2))).map((talk) => ({
      ...talk,
      language: basename(file, '.txt'),
    }));
  };
  const locomo = files.locomo.flatMap(readLocomo).flatMap(({ sittings }) => sittings.flat());
  const sets = {
    ...Object.fromEntries(
      files.realtalk.map((file) => [
        `REALTALK ${basename(file, '.json')}, by real people (Lee et al. 2025)`,
        inTurn(readRealTalk(file)),
      ]),
    ),
    'LoCoMo (Maharana et al. 2024)': inTurn(locomo.map(({ text }) => text)),
    'XPersona in five languages, second halves (Lin et al. 2020)': files.xpersona.flatMap(secondHalf),
  };
  const counts: Record<string, string> = {};
  for (const [name, talks] of Object.entries(sets))
    if (talks.length > 0) counts[name] = await countFlagged(inference, talks);
  return counts;
}
