import type { Chunks } from '../reading/json.ts';
import { fieldsOf, isObject, type JsonObject, numberIn } from '../reading/json.ts';
import type { Placed } from '../reading/recognise.ts';
import type { Warnings } from '../report.ts';
import { parseDate } from './dates.ts';
import { isSet, keptText, keyOf, nameOf, type ParsedChat, type ParsedMessage } from './parsed-chat.ts';

const HEADER_FIELDS = ['user_name', 'character_name', 'chat_metadata'];

const isHeader = (line: JsonObject) => !('mes' in line) && HEADER_FIELDS.some((field) => field in line);
const textIn = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** The selected version is the line itself: an edit changes `mes` and may leave its swipe as it was. */
function versionsOf(line: JsonObject): { text: string; details: JsonObject; selected: boolean }[] {
  const swipes = listOf(line.swipes).map(textIn);
  const stated = numberIn(line.swipe_id);
  const chosen = swipes[stated] === undefined ? swipes.indexOf(textIn(line.mes)) : stated;
  const text = textIn(line.mes).trim() ? textIn(line.mes) : (swipes[chosen] ?? '');
  const others = swipes.map((swipe, index) => ({
    text: swipe,
    details: fieldsOf(listOf(line.swipe_info)[index]),
    selected: false,
  }));
  const own = { text, details: line, selected: true };
  const versions = chosen === -1 ? [...others, own] : others.with(chosen, own);
  return text.trim()
    ? versions.filter((version) => version === own || (version.text.trim() && version.text !== text))
    : [];
}

class ChatReader {
  readonly #warnings: Warnings;
  readonly #messages = new Map<string, ParsedMessage>();
  #header: JsonObject = {};
  #last: ParsedMessage | undefined;

  constructor(warnings: Warnings) {
    this.#warnings = warnings;
  }

  read({ value: line, place }: Placed): void {
    if (!isObject(line)) this.#warnings.add('Left out a line that is damaged or cut off', place);
    else if (isHeader(line)) this.#header = line;
    else if (isSet(line.is_system)) this.#warnings.add('Left out a hidden or system message', place);
    else this.#readMessage(line, place);
  }

  chat(): ParsedChat {
    const title = nameOf(fieldsOf(fieldsOf(this.#header.chat_metadata).rapport).title);
    const createdAt = parseDate(this.#header.create_date);
    const messages = [...this.#messages.values()];
    return { id: undefined, title, character: this.#characterOf(messages), createdAt, isPrivate: false, messages };
  }

  /** Newer versions write "unused" in the header. A group chat has no one character. */
  #characterOf(messages: ParsedMessage[]): string | undefined {
    const stated = nameOf(this.#header.character_name);
    if (stated && stated !== 'unused') return stated;
    const [only, another] = new Set(messages.flatMap(({ role, speaker }) => (role === 'companion' && speaker) || []));
    return another ? undefined : only;
  }

  #readMessage(line: JsonObject, place: string): void {
    const versions = versionsOf(line);
    const at = parseDate(line.send_date);
    if (versions.length === 0) this.#warnings.add('Left out a line with no message text', place);
    else if (at === undefined) this.#warnings.add("Gave a message with no clear date its neighbour's", place);
    const speaker = nameOf(line.name);
    const isUser = isSet(line.is_user ?? (speaker !== null && speaker === nameOf(this.#header.user_name)));
    const parent = this.#last;
    for (const { text, details, selected } of versions) {
      // The first line's date tells apart chats that open with the same greeting. Later ones move with each swipe.
      const key = keyOf(parent?.key ?? textIn(line.send_date), isUser, text);
      const message: ParsedMessage = {
        key,
        parent,
        role: isUser ? 'user' : 'companion',
        text: keptText(text, this.#warnings, place),
        thought: keptText(textIn(fieldsOf(details.extra).reasoning), this.#warnings, place),
        speaker,
        at: selected ? at : (parseDate(details.send_date) ?? at),
        selected,
        onPath: selected,
      };
      this.#messages.set(key, message);
      if (selected) this.#last = message;
    }
  }
}

/** One chat, in the order of its lines. Swipes become the siblings of the message that was chosen. */
export async function* readSillyTavern(lines: Chunks<Placed>, warnings: Warnings): AsyncGenerator<ParsedChat> {
  const reader = new ChatReader(warnings);
  for await (const line of lines) reader.read(line);
  yield reader.chat();
}
