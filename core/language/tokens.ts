/** English prose runs at about four characters a token and code at three, so this errs high. */
const ASCII_CHARACTERS_PER_TOKEN = 3.3;
/** Other scripts and emoji cost about a token for every two bytes. */
const OTHER_BYTES_PER_TOKEN = 2;

function costOf(codePoint: number): number {
  if (codePoint < 0x80) return 1 / ASCII_CHARACTERS_PER_TOKEN;
  return (codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4) / OTHER_BYTES_PER_TOKEN;
}

/** A cautious token count that needs no tokenizer, since most models' tokenizers are out of reach. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const character of text) tokens += costOf(character.codePointAt(0) ?? 0);
  return Math.ceil(tokens);
}

/** The start of a text, with an ellipsis if it had to be cut to fit. */
export function cutToTokens(text: string, maxTokens: number): string {
  let tokens = 0;
  let length = 0;
  for (const character of text) {
    tokens += costOf(character.codePointAt(0) ?? 0);
    if (tokens > maxTokens) return `${text.slice(0, length).trimEnd()}…`;
    length += character.length;
  }
  return text;
}
