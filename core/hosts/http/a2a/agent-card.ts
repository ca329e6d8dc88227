import { A2A_PROTOCOL_VERSION, AgentCard } from '@a2a-js/sdk';
import type { Persona } from '../../../features/personas/index.ts';
import { packageVersion } from '../../../platform/version.ts';

/** It is served without a token, so of the persona it holds the name and the tagline alone. */
export function agentCardOf({ name, tagline }: Pick<Persona, 'name' | 'tagline'>, url: string): AgentCard {
  return AgentCard.fromJSON({
    name,
    description: tagline ? `An AI companion. ${tagline}` : 'An AI companion.',
    version: packageVersion(),
    supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: A2A_PROTOCOL_VERSION }],
    capabilities: { streaming: true, pushNotifications: false },
    securitySchemes: {
      invitation: { httpAuthSecurityScheme: { scheme: 'Bearer', description: 'The token of an invitation.' } },
    },
    securityRequirements: [{ schemes: { invitation: { list: [] } } }],
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain', 'application/json'],
    skills: [
      {
        id: 'conversation',
        name: 'Conversation',
        description: 'Talks things through and gives an opinion, in its own voice.',
        tags: ['conversation', 'advice'],
      },
      {
        id: 'memory',
        name: 'Memory',
        description: 'Remembers what you have told it, and nothing that anyone else has.',
        tags: ['memory'],
      },
    ],
  });
}
