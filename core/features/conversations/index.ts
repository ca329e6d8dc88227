export { Conversations, type Owners, ownerFields, sessionFields, sessionOf, whoseSession } from './conversations.ts';
export { Messages } from './messages.ts';
export { PairQueue } from './pair-queue.ts';
export * from './rules/index.ts';
export { type ConversationTables, conversationTables } from './sql/conversations.ts';
export type { NewMessage } from './sql/message-tree.ts';
export type { Message, Role } from './sql/messages.ts';
export { type MessageView, messageView, messageViewSchema, searchHitSchema, sessionViewSchema } from './views.ts';
