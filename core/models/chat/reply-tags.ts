export interface ReplyText {
  thought: string;
  speech: string;
}

export interface TaggedText extends ReplyText {
  /** The text ended inside its thought. */
  thoughtIsOpen: boolean;
}

const REASONING = ['think', 'thinking', 'reasoning', 'seed:think', 'mm:think'];
const THOUGHT = ['thought', 'thoughts', 'inner_thought', 'internal_thought'];
/** The blocks that the prompt attaches to the user's message, which small models copy. */
const ECHOES = ['context', 'memories'];
const WRAPPERS = ['speech', 'response', 'reply', 'answer'];
/** Whatever ends the model's turn, or begins another. */
const END_TOKENS =
  `<|im_end|> <|endoftext|> <|end_of_text|> <|eot_id|> <end_of_turn> <turn|> <|return|> <|end|> </s> <eos>
  <|END_OF_TURN_TOKEN|> <｜end▁of▁sentence｜> <|im_start|> <start_of_turn> <|turn> <|start_header_id|> <|start_of_role|>
  <|user|> <｜User｜> [INST]`.split(/\s+/);
/** Other models' ways to open and close their reasoning. */
const REASONING_MARKS = [
  ['[think]', '[/think]'],
  ['◁think▷', '◁/think▷'],
  ['<|channel>', '<channel|>'],
  ['<|begin_of_thought|>', '<|end_of_thought|>'],
  ['<|START_THINKING|>', '<|END_THINKING|>'],
] as const;
const anyText = (texts: readonly string[]) => texts.map((text) => text.replace(/[|[\]]/g, '\\$&')).join('|');
const [OPENINGS, CLOSINGS] = [
  REASONING_MARKS.map(([opening]) => opening),
  REASONING_MARKS.map(([, closing]) => closing),
];
const NAMES = [...REASONING, ...THOUGHT, ...ECHOES, ...WRAPPERS];
const MARKERS = [
  ...NAMES.flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...[...OPENINGS, ...CLOSINGS, ...END_TOKENS].map((mark) => mark.toLowerCase()),
];

const CODE = /```[\s\S]*?(?:```|$)|^~~~[\s\S]*?(?:\n~~~|$)|\n~~~[\s\S]*?(?:\n~~~|$)|``[^\n]+?``|`[^`\n]+`/;
const TAG = String.raw`< ?(?<slash>/?) ?(?<name>${NAMES.join('|')})(?: +[\w-]+=[^<>\n]{0,200})? ?>`;

const PIECE = `(?<code>${CODE.source})|${TAG}|(?<opening>${anyText(OPENINGS)})|(?<closing>${anyText(CLOSINGS)})|(?<end>${anyText(END_TOKENS)})`;
const REASONING_END = new RegExp(`< ?/ ?(?:${REASONING.join('|')}) ?>|${anyText(CLOSINGS)}`, 'i');
/** How gpt-oss marks its reasoning, when a server passes that on unparsed: with its tokens, or with those dropped. */
const ANALYSIS_CHANNEL =
  /^\s*(?:(?:<\|start\|>(?:assistant)?)?<\|channel\|>|(?:assistant)?analysis(?=<|(?:The|We|User|I|They|Need|Okay|Let|This|It)\b)|(?=assistantfinal))(?:[\s\S]*?(?:final<\|message\|>|assistantfinal)|[\s\S]*$)/u;

/** Drops a last few characters that are, or may yet become, the start of a tag. */
function withoutPartialTag(text: string, isComplete: boolean): string {
  const tail = text.match(/(?:<[^<>\n]{0,200}|[[◁][^[\]<>◁▷\n]{0,7})$/)?.[0] ?? '';
  const compact = tail
    .toLowerCase()
    .replace(/(?<=\w) +[\w-]+(?:=.*)?$/, '>')
    .replaceAll(' ', '');
  const shortestSuspect = isComplete ? 3 : 1;
  const isSuspect = compact.length >= shortestSuspect && MARKERS.some((marker) => marker.startsWith(compact));
  return isSuspect ? text.slice(0, -tail.length) : text;
}

/** Whether a backtick before `index` may still be closed, which would make the text at `index` code. */
function mayBecomeCode(text: string, plainFrom: number, index: number): boolean {
  return /`[^\n]*$/.test(text.slice(plainFrom, index)) && !text.includes('\n', index);
}

/**
 * Sorts a model's text by its tags, leaving out reasoning and echoed context. Tags inside code are text.
 * Unless `isComplete`, it also leaves out an ending whose meaning depends on what comes next.
 */
export function splitByTags(rawText: string, isComplete: boolean): TaggedText {
  const text = withoutPartialTag(rawText.replace(ANALYSIS_CHANNEL, ''), isComplete);
  const opensWithTag = /^\s*</.test(text);
  const pieces = new RegExp(PIECE, 'gi');
  const sorted: ReplyText = { thought: '', speech: '' };
  let into: keyof ReplyText = 'speech';
  let position = 0;

  for (let piece = pieces.exec(text); piece; piece = pieces.exec(text)) {
    const { code, slash, opening, closing, end: endToken, name: spelledName } = piece.groups ?? {};
    const name = spelledName?.toLowerCase() ?? (opening || closing ? 'think' : '');
    const closes = Boolean(slash || closing);
    // A stray backtick in a thought must not swallow the tag that ends it.
    if (code && into === 'thought' && /<\/thought>/i.test(code) && !/<\/thought>/i.test(text.slice(pieces.lastIndex))) {
      pieces.lastIndex = piece.index + 1;
      continue;
    }
    const isUndecided = !code && !isComplete && into === 'speech' && mayBecomeCode(text, position, piece.index);
    sorted[into] += text.slice(position, piece.index) + (code ?? '');
    position = isUndecided ? text.length : pieces.lastIndex;
    if (isUndecided) break;

    if (endToken) {
      // Before the speech it ends only a thought, and where `<s>` was opened it is HTML.
      const isStrikeOut = endToken === '</s>' && sorted[into].includes('<s>');
      if (isStrikeOut) sorted[into] += endToken;
      else if (sorted.speech.trim() !== '') position = pieces.lastIndex = text.length;
    } else if (!closes && (REASONING.includes(name) || ECHOES.includes(name))) {
      const closingTag = ECHOES.includes(name) ? new RegExp(`< ?/ ?${name} ?>`, 'i') : REASONING_END;
      const end = closingTag.exec(text.slice(position));
      position = end ? position + end.index + end[0].length : text.length;
      pieces.lastIndex = position;
    } else if (REASONING.includes(name)) {
      // The chat template opened the reasoning, so all before this was reasoning, unless the tag is just misplaced.
      const isMisplaced = opensWithTag && (into === 'thought' || text.slice(position).trim() === '');
      if (!isMisplaced) Object.assign(sorted, { thought: '', speech: '' });
      into = 'speech';
    } else if (THOUGHT.includes(name)) {
      const wasNeverOpened = closes && into === 'speech' && sorted.thought === '';
      if (wasNeverOpened) Object.assign(sorted, { thought: sorted.speech, speech: '' });
      // A second opening tag is a closing tag that lost its slash.
      into = closes || (into === 'thought' && sorted.thought.trim() !== '') ? 'speech' : 'thought';
      if (into === 'thought' && sorted.thought) sorted.thought += ' ';
    } else if (WRAPPERS.includes(name)) {
      into = 'speech';
    }
  }
  sorted[into] += text.slice(position);
  return { thought: sorted.thought.trim(), speech: sorted.speech.trim(), thoughtIsOpen: into === 'thought' };
}
