import { A2A_PROTOCOL_VERSION, AGENT_CARD_PATH, AgentCard } from '@a2a-js/sdk';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Persona } from '../../../features/personas/index.ts';
import type { AgentServer } from '../../../features/tools/index.ts';
import type { Core } from '../../../open-core.ts';
import { RapportError } from '../../../platform/errors.ts';
import { packageVersion } from '../../../platform/locations.ts';
import { checkAddresses, LOOPBACK_ADDRESS, securityHeaders } from '../hosting/guard.ts';
import { listenOnLoopback } from '../hosting/loopback-server.ts';
import { answerCall, refuseCall } from './json-rpc.ts';
import { RecentTasks } from './reply-task.ts';
import { Visit } from './visit.ts';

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

/** Room for the longest message with every character escaped. */
const MAX_BODY_MB = 1;

/**
 * Clients resolve the card's path against this, which drops the last segment unless a slash follows it. So the last
 * segment is not the persona's key, and the card is served both beside it and under it.
 */
const agentUrl = (port: number, personaKey: string) =>
  `http://${LOOPBACK_ADDRESS}:${port}/agents/${encodeURIComponent(personaKey)}/a2a`;

function agentSite(core: Core, tasks: RecentTasks, port: number): Hono {
  const { publishing, invitations } = core.tools.peers;

  /** The persona in the path, or at the root the first. */
  function publishedIn({ req }: Context) {
    const { personaKeys } = publishing.settings();
    const key = req.param('key') ?? personaKeys[0];
    if (key === undefined || !personaKeys.includes(key)) {
      throw new RapportError('NOT_FOUND', 'No agent is published at this address. Ask its owner for the right one.');
    }
    return { key, card: agentCardOf(core.personas.get(key).persona, agentUrl(port, key)) };
  }

  function visitorIn(context: Context): string {
    const token = context.req.header('authorization')?.match(/^Bearer +(.+)$/i)?.[1];
    const userId = token && invitations.visitorWith(token);
    if (userId) return userId;
    context.header('www-authenticate', 'Bearer');
    const advice = "Send an invitation's token as Authorization: Bearer TOKEN.";
    throw new RapportError('UNAUTHORIZED', `The token is missing, wrong or revoked. ${advice}`);
  }

  const onError = () => {
    throw new RapportError('TOO_LARGE', `A request body can be at most ${MAX_BODY_MB} MB.`);
  };
  const cardPaths = ['', '/agents/:key', '/agents/:key/a2a'].map((folder) => `${folder}/${AGENT_CARD_PATH}`);
  return new Hono({ strict: false })
    .use(securityHeaders, (context, next) => {
      checkAddresses(context, port);
      return next();
    })
    .on('GET', cardPaths, (context) => Response.json(AgentCard.toJSON(publishedIn(context).card)))
    .use((context, next) => {
      visitorIn(context);
      return next();
    })
    .post('/agents/:key/a2a', bodyLimit({ maxSize: MAX_BODY_MB * 2 ** 20, onError }), async (context) => {
      const body = await context.req.text();
      // The token is looked up again, as it may have been revoked while the body was arriving.
      const [userId, { key, card }] = [visitorIn(context), publishedIn(context)];
      return answerCall(context, body, new Visit(core, tasks, { personaKey: key, userId }, card));
    })
    .all('*', () => {
      throw new RapportError(
        'NOT_FOUND',
        `There is nothing here. The agent card at /${AGENT_CARD_PATH} gives the address.`,
      );
    })
    .onError(refuseCall);
}

/** Serves the published personas on 127.0.0.1. It has no route of the app's API, and does not know the API's token. */
export async function serveAgents(core: Core, wantedPort: number): Promise<AgentServer> {
  const { publishing, invitations } = core.tools.peers;
  const tasks = new RecentTasks();
  const { port, close } = await listenOnLoopback(wantedPort, (chosen) => agentSite(core, tasks, chosen).fetch);
  const unsubscribe = core.events.subscribe((event) => {
    if (event.type !== 'changed' || (event.topic !== 'peers' && event.topic !== 'personas')) return;
    const { personaKeys } = publishing.settings();
    const invited = new Set(invitations.list().flatMap(({ id, revoked }) => (revoked ? [] : id)));
    tasks.drop(({ personaKey, userId }) => !personaKeys.includes(personaKey) || !invited.has(userId));
  });
  return {
    port,
    urlOf: (personaKey) => agentUrl(port, personaKey),
    async close() {
      unsubscribe();
      tasks.drop(() => true);
      await close();
    },
  };
}
