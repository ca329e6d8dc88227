import type { Care } from '../features/care/index.ts';
import type { Initiative } from '../features/initiative/index.ts';
import type { RequestTaker } from '../features/memory/index.ts';
import type { Relationships } from '../features/relationship/index.ts';
import type { Events } from '../platform/events.ts';

interface Parts {
  events: Events;
  care: Care;
  initiative: Initiative;
  relationships: Relationships;
}

/** Hands what the user was heard to ask for to the features that do it. Nothing said in a crisis is taken as an order. */
export function requestTaker({ events, care, initiative, relationships }: Parts): RequestTaker {
  return {
    openGoals: (pair) => initiative.openGoals(pair),
    take(pair, message, request) {
      if (care.wasInCrisis(message)) return;
      initiative.take(pair, message, request);
      relationships.proposals.take(pair, message, request);
      queueMicrotask(() => {
        for (const topic of ['goals', 'conversations', 'relationship'] as const)
          events.changed(topic, pair, message.conversationId);
        if (request.kind === 'stop_check_ins') events.changed('settings');
      });
    },
  };
}
