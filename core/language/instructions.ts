// Whether the user tells the companion to keep something in mind. These only mark a message as worth recalling.

const CLAUSE_START = '(?:^|[.!?,;:] *|\\b(?:and|but|so) )(?:please |pls |can you |could you )*';
const SPEECH =
  'answer|reply|respond|write|use|give|keep|speak|talk|explain|show|call|ask|say|tell|send|start|end|be|add|include|format|mention|remind';
const EXPLICIT = new RegExp(
  `${CLAUSE_START}(?:remember(?! when| how| what| me\\b)|(?:do not|don['’]?t|never) forget|keep in mind|note that|make a note)\\b|\\bwant you to remember\\b`,
  'i',
);
const PROCEDURAL = new RegExp(
  [
    '\\b(?:from now on|going forward|in (?:the )?future),? (?!i\\b)',
    `${CLAUSE_START}(?:always|never) (?:${SPEECH})\\b`,
    `${CLAUSE_START}(?:stop (?:using|calling|asking|saying)|(?:do not|don['’]?t) (?:ever )?(?:use|call me))\\b`,
    '\\b(?:when|whenever|if|every time) (?:i (?:ask|say|send|paste)|you (?:give|write|answer|explain|reply))\\b[^?]*$',
    "\\bi(?:['’]d| would)? (?:prefer|like|want) (?:it when you|you to (?:always|never)|your (?:answers|replies))\\b",
  ].join('|'),
  'i',
);

export const givesInstruction = (text: string): boolean => PROCEDURAL.test(text);
export const asksToRemember = (text: string): boolean => EXPLICIT.test(text) && !text.trimEnd().endsWith('?');

/** "From now on, be brief" bears on every answer; "when I ask for code, use Rust" only on its topic. */
export const isStandingInstruction = (procedure: string): boolean =>
  PROCEDURAL.test(procedure) && !/\b(?:when|whenever|if|every time|for|about)\b/i.test(procedure);
