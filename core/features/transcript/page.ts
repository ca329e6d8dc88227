import { z } from 'zod';
import { SUBJECTS } from '../../language/subjects.ts';
import { notFound } from '../../platform/errors.ts';
import type { Care } from '../care/index.ts';
import { careNotesSchema } from '../care/index.ts';
import type { Conversations, ConversationTables, Message, Messages, PairQueue } from '../conversations/index.ts';
import { messageView, messageViewSchema, REPLY_LENGTHS, sessionViewSchema } from '../conversations/index.ts';
import type { Initiative } from '../initiative/index.ts';
import { checkInNoteSchema, goalNoteSchema } from '../initiative/index.ts';
import type { ToolTables } from '../tools/index.ts';
import { toolCallSchema } from '../tools/index.ts';
import type { TraceTables } from './sql.ts';

export const messagePageSchema = z.object({
  session: sessionViewSchema,
  /** Oldest first. `alternatives` has the id of every version at that place, this one included. */
  messages: z.array(
    messageViewSchema.extend({
      alternatives: z.array(z.string()),
      /** Whether a reply ran into the output limit. */
      cutShort: z.boolean(),
      /** Whether a reply was written without memories, because the search failed. */
      recallFailed: z.boolean(),
      /** A reply's tool calls. On a user's message, those that ran without a reply coming of them. */
      tools: z.array(toolCallSchema),
      ...careNotesSchema.shape,
      /** Set on a message that changed the length of replies. */
      lengthAsked: z.enum(REPLY_LENGTHS).nullable(),
      /** Whether it asked for the length that replies had already. */
      lengthAtLimit: z.boolean(),
      /** Set on a message that the companion sent unasked. */
      checkIn: checkInNoteSchema.nullable(),
      /** The reminders and goals that it set, finished or cancelled. */
      goals: z.array(goalNoteSchema),
      /** Whether it switched check-ins off, and they still are. */
      stoppedCheckIns: z.boolean(),
      /** The sensitive subjects that it speaks of allowing or blocking. Only `PUT /consents/{subject}` allows one. */
      subjects: z.array(z.enum(SUBJECTS)),
    }),
  ),
  hasEarlier: z.boolean(),
  hasLater: z.boolean(),
  /** A message that could follow the last one on another branch. It is set when the selected one was deleted. */
  otherBranch: z.string().nullable(),
  /** Whether a reply is being written now. */
  answering: z.boolean(),
  /** Whether the user is in a crisis now, in this or another conversation with the companion. */
  crisis: careNotesSchema.shape.crisis,
});

export type MessagePage = z.infer<typeof messagePageSchema>;

export interface PageParts {
  store: ConversationTables & ToolTables & TraceTables;
  conversations: Conversations;
  messages: Messages;
  queue: PairQueue;
  care: Care;
  initiative: Initiative;
}

/** With none of the three message ids, a page is the end of the conversation. */
export interface PageRequest {
  limit: number;
  before?: string;
  after?: string;
  around?: string;
}

function messagesOf(
  parts: PageParts,
  conversationId: string,
  { limit, before, after, around }: PageRequest,
): Message[] {
  const { messages } = parts.store;
  const anchorId = around ?? after ?? before;
  if (anchorId === undefined) return messages.latest(conversationId, limit);
  const anchor = parts.messages.get(anchorId);
  if (anchor.conversationId !== conversationId) throw notFound('message in this conversation', anchorId);
  if (anchorId === before) return messages.latest(conversationId, limit, anchor.seq);
  if (anchorId === after) return messages.following(conversationId, anchor.seq, limit);
  const earlier = messages.latest(conversationId, Math.floor(limit / 2), anchor.seq);
  return [...earlier, ...messages.following(conversationId, anchor.seq - 1, limit - earlier.length)];
}

/** Part of the selected branch, with what each feature has to show beside a message. */
export function readPage(parts: PageParts, conversationId: string, request: PageRequest): MessagePage {
  const { store, conversations, queue, care, initiative } = parts;
  const session = conversations.view(conversations.get(conversationId));
  const messages = messagesOf(parts, conversationId, request);
  const [first, last] = [messages[0], messages.at(-1)];
  const [previous] = first ? store.messages.latest(conversationId, 1, first.seq) : [];
  const hasLater = last
    ? store.messages.following(conversationId, last.seq, 1).length > 0
    : request.before !== undefined;
  const choicesAfter = (parent?: Message) => store.tree.choicesAfter({ conversationId, parentSeq: parent?.seq ?? 0 });
  return {
    session,
    messages: messages.map((message, index) => ({
      ...messageView(message),
      alternatives: choicesAfter(messages[index - 1] ?? previous),
      cutShort: store.traces.find(message.seq)?.cutShort ?? false,
      recallFailed: store.traces.find(message.seq)?.recallFailed ?? false,
      tools: store.toolCalls.of(message),
      ...care.notesOn(message),
      lengthAsked: conversations.replySettings.lengthAskedIn(message),
      lengthAtLimit: conversations.replySettings.wasAtLimit(message),
      checkIn: initiative.checkIns.noteOn(message),
      goals: initiative.goals.notesOn(message),
      stoppedCheckIns: initiative.checkIns.areStoppedBy(message),
      subjects: initiative.goals.subjectsToChoose(message),
    })),
    hasEarlier: first ? previous !== undefined : request.after !== undefined,
    hasLater,
    otherBranch: hasLater || (!last && request.after) ? null : (choicesAfter(last).at(-1) ?? null),
    answering: queue.isAnswering(conversationId),
    crisis: care.crisisNow(conversations.get(conversationId).pairId),
  };
}
