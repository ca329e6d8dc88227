import type { Chunks } from '../reading/json.ts';
import { fieldsOf, isObject, type JsonObject } from '../reading/json.ts';
import type { Placed } from '../reading/recognise.ts';
import type { Warnings } from '../report.ts';
import { parseDate } from './dates.ts';
import { isSet, keptText, keyOf, nameOf, type ParsedChat, type ParsedMessage } from './parsed-chat.ts';

const UNSPOKEN_CONTENT = ['user_editable_context', 'model_editable_context', 'thoughts', 'reasoning_recap'];
const CITATION = '\ue200[^\ue200\ue201]*\ue201';
/** A citation, with the space before it unless a word follows; or a marker on its own. */
const MARKUP = new RegExp(` ${CITATION}(?![\\p{L}\\p{N}])|${CITATION}|[\ue200-\ue204]`, 'gu');
const ATTACHMENT = '[attachment]';

type Nodes = Map<string, JsonObject>;

/** Tool calls are the assistant's messages too, with a recipient other than "all". */
function isSpoken({ author, content, metadata, recipient }: JsonObject): boolean {
  return (
    ['user', 'assistant'].some((role) => role === fieldsOf(author).role) &&
    (recipient ?? 'all') === 'all' &&
    !UNSPOKEN_CONTENT.some((type) => type === fieldsOf(content).content_type) &&
    !isSet(fieldsOf(metadata).is_visually_hidden_from_conversation)
  );
}

function spokenText(content: unknown, warnings: Warnings, place: string): string {
  const parts = [isObject(content) ? (content.parts ?? content.text) : content].flat();
  const texts = parts.map((part) => (isObject(part) ? part.text : part)).filter((text) => typeof text === 'string');
  const hasMedia = parts.some((part) => isObject(part) && typeof part.text !== 'string');
  if (hasMedia) warnings.add('Left out a picture, recording or other attachment', place);
  const text = texts.join('\n').replace(MARKUP, '').trim();
  return keptText(text || (hasMedia ? ATTACHMENT : ''), warnings, place);
}

const parentOf = (nodes: Nodes, id: string) => {
  const parent = nodes.get(id)?.parent;
  return typeof parent === 'string' && nodes.has(parent) ? parent : undefined;
};

/** Each node after its parent. Those whose parents run in a circle are never reached. */
function fromTheRoots(nodes: Nodes): string[] {
  const children = Map.groupBy(nodes.keys(), (id) => parentOf(nodes, id));
  const order = children.get(undefined) ?? [];
  for (const id of order) for (const child of children.get(id) ?? []) order.push(child);
  return order;
}

/** The node that the conversation was left at, or else the one written last. */
function currentNode(nodes: Nodes, order: string[], stated: unknown): string | undefined {
  const current = order.find((id) => id === stated);
  if (current !== undefined) return current;
  const times = new Map<string | undefined, number>();
  let latest = order[0];
  for (const id of order) {
    const own = parseDate(fieldsOf(nodes.get(id)?.message).create_time) ?? 0;
    times.set(id, Math.max(own, times.get(parentOf(nodes, id)) ?? 0));
    if ((times.get(id) ?? 0) >= (times.get(latest) ?? 0)) latest = id;
  }
  return latest;
}

function readMessages({ mapping, current_node }: JsonObject, warnings: Warnings, place: string): ParsedMessage[] {
  const nodes: Nodes = new Map(Object.entries(fieldsOf(mapping)).map(([id, node]) => [id, fieldsOf(node)]));
  const order = fromTheRoots(nodes);
  if (order.length < nodes.size) warnings.add('Left out messages that lead back to no beginning', place);
  const path = new Set<string>();
  for (let id = currentNode(nodes, order, current_node); id !== undefined; id = parentOf(nodes, id)) path.add(id);

  const nearestSpoken = new Map<string | undefined, ParsedMessage | undefined>();
  const messages: ParsedMessage[] = [];
  for (const id of order) {
    const source = fieldsOf(nodes.get(id)?.message);
    const parent = nearestSpoken.get(parentOf(nodes, id));
    const text = isSpoken(source) ? spokenText(source.content, warnings, place) : '';
    if (text) {
      const role = fieldsOf(source.author).role === 'user' ? 'user' : 'companion';
      const [at, onPath] = [parseDate(source.create_time), path.has(id)];
      messages.push({ key: id, parent, role, text, thought: '', speaker: null, at, selected: onPath, onPath });
    }
    nearestSpoken.set(id, text ? messages.at(-1) : parent);
  }
  // An export does not say which fork was open below an unselected one.
  for (const [parent, siblings] of Map.groupBy(messages, ({ parent }) => parent)) {
    const last = siblings.at(-1);
    if (last && parent?.onPath === false) last.selected = true;
  }
  return messages;
}

/** Each conversation with all of its forks. */
export async function* readChatGpt(records: Chunks<Placed>, warnings: Warnings): AsyncGenerator<ParsedChat> {
  for await (const { value, place } of records) {
    const conversation = fieldsOf(value);
    const messages = readMessages(conversation, warnings, place);
    const [first] = messages;
    if (!first) {
      const fault = isObject(conversation.mapping) ? 'has no messages' : 'is damaged or cut off';
      warnings.add(`Left out a conversation that ${fault}`, place);
      continue;
    }
    const isPrivate = isSet(conversation.is_do_not_remember);
    if (isPrivate) warnings.add('Kept a conversation marked "do not remember" out of memory', place);
    yield {
      id: nameOf(conversation.conversation_id ?? conversation.id) ?? keyOf(first.key, first.text, first.at),
      title: nameOf(conversation.title),
      createdAt: parseDate(conversation.create_time) ?? parseDate(conversation.update_time),
      isPrivate,
      messages,
    };
  }
}
