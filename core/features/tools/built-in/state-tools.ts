import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';
import { type ConversationState, scopeOf } from '../state/conversation-state.ts';
import type { Tool, ToolContext } from '../tool.ts';
import { builtIn, counted } from './define.ts';

const placeOf = (context: ToolContext) => ({ ...context, conversationId: context.message.conversationId });

/** A peer neither sees nor changes `app:` state, which every user shares. */
export function stateTools(state: ConversationState, { isForPeer }: { isForPeer: boolean }): Tool[] {
  const isOpen = (key: string) => !isForPeer || scopeOf(key) !== 'app';
  return [
    builtIn({
      name: 'get_state',
      title: 'Read state',
      description: 'Read every saved key and value.',
      input: z.object({}),
      run(_input, context) {
        const entries = Object.entries(state.read(placeOf(context))).filter(([key]) => isOpen(key));
        return {
          text: JSON.stringify(Object.fromEntries(entries)),
          summary: `Read ${counted(entries.length, 'key')}.`,
        };
      },
    }),
    builtIn({
      name: 'set_state',
      title: 'Save state',
      description:
        'Save a value, such as a score or a list, for this conversation. Begin the key with "user:" for all of this ' +
        'user\'s conversations, "app:" for everyone or "temp:" for this turn.',
      // Some services refuse a field with no type. Whatever JSON a model sends is kept as it is.
      input: z.object({
        key: z.string(),
        value: z.unknown().meta({ type: 'string', description: 'Empty removes it' }),
      }),
      unrecorded: ['value'],
      change({ key }) {
        if (!isOpen(key)) throw new RapportError('FORBIDDEN', 'app: state is closed to other agents.');
        const isShared = scopeOf(key) === 'app';
        return {
          question: `Save “${key}”${isShared ? ' for every profile and companion' : ''}?`,
          alwaysAsks: isShared,
        };
      },
      run({ key, value }, context) {
        state.write(placeOf(context), { [key]: value === '' ? null : value });
        return { text: 'Saved.' };
      },
    }),
  ];
}
