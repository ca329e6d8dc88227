import { createRoute, z } from '@hono/zod-openapi';
import { body, idParameter, newToken, OK, okSchema, responds, routes } from '../../../platform/http/route.ts';
import type { Profiles } from '../../profiles/index.ts';
import { pairFields } from '../../profiles/index.ts';
import type { Tools } from '../open-tools.ts';
import {
  invitationSchema,
  newPeerSchema,
  peerChangesSchema,
  peerSchema,
  publishingSchema,
  publishingSettingsSchema,
} from './views.ts';

const tags = ['Other agents'];
const byId = { params: idParameter };
const issuedSchema = invitationSchema.extend({ token: z.string() });

const listPeers = createRoute({
  method: 'get',
  path: '/aira/peers',
  tags,
  summary: 'The A2A agents that companions may consult, with their skills and status',
  responses: responds(z.object({ peers: z.array(peerSchema) })),
});

const addPeer = createRoute({
  method: 'post',
  path: '/aira/peers',
  tags,
  summary: 'Add an agent by its URL, once its card is read and its token tried',
  request: { body: body(newPeerSchema.strict()) },
  responses: responds(peerSchema),
});

const updatePeer = createRoute({
  method: 'patch',
  path: '/aira/peers/{id}',
  tags,
  summary: 'Change an agent’s token, or which personas may consult it',
  request: { ...byId, body: body(peerChangesSchema.strict()) },
  responses: responds(peerSchema),
});

const refreshPeer = createRoute({
  method: 'post',
  path: '/aira/peers/{id}/refresh',
  tags,
  summary: 'Read an agent’s card again and note its status',
  request: byId,
  responses: responds(peerSchema),
});

const withdrawConsent = createRoute({
  method: 'delete',
  path: '/aira/peers/{id}/consent',
  tags,
  summary: 'Withdraw “always allow”, so that this persona asks this user again',
  request: { ...byId, query: pairFields },
  responses: responds(peerSchema),
});

const removePeer = createRoute({
  method: 'delete',
  path: '/aira/peers/{id}',
  tags,
  summary: 'Remove an agent and its token',
  request: byId,
  responses: responds(okSchema),
});

const readPublishing = createRoute({
  method: 'get',
  path: '/aira/publishing',
  tags,
  summary: 'Which personas are published over A2A, and at which URLs',
  responses: responds(publishingSchema),
});

const configurePublishing = createRoute({
  method: 'patch',
  path: '/aira/publishing',
  tags,
  summary: 'Switch publishing on or off, or choose its port or personas',
  request: { body: body(publishingSettingsSchema.partial().strict()) },
  responses: responds(publishingSchema),
});

const listInvitations = createRoute({
  method: 'get',
  path: '/aira/invitations',
  tags,
  summary: 'The agents that have been invited to talk to published personas',
  responses: responds(z.object({ invitations: z.array(invitationSchema) })),
});

const invite = createRoute({
  method: 'post',
  path: '/aira/invitations',
  tags,
  summary: 'Invite an agent, as a user of its own. The token is given only now',
  request: { body: body(z.object({ name: z.string().trim().min(1).max(100) })) },
  responses: responds(issuedSchema),
});

const renewToken = createRoute({
  method: 'post',
  path: '/aira/invitations/{id}/token',
  tags,
  summary: 'Give an invitation a new token in place of any earlier one',
  request: byId,
  responses: responds(issuedSchema),
});

const revokeToken = createRoute({
  method: 'delete',
  path: '/aira/invitations/{id}/token',
  tags,
  summary: 'Revoke an invitation, keeping the visitor’s conversations and memories',
  request: byId,
  responses: responds(invitationSchema),
});

const deleteInvitation = createRoute({
  method: 'delete',
  path: '/aira/invitations/{id}',
  tags,
  summary: 'Delete an invitation with the visitor’s conversations and memories',
  request: byId,
  responses: responds(okSchema),
});

export function peerRoutes({ tools, profiles }: { tools: Tools; profiles: Profiles }) {
  const { directory, publishing, invitations } = tools.peers;
  return routes()
    .openapi(listPeers, (context) => context.json({ peers: directory.list() }, 200))
    .openapi(addPeer, async (context) => context.json(await directory.add(context.req.valid('json')), 200))
    .openapi(updatePeer, async (context) =>
      context.json(await directory.update(context.req.valid('param').id, context.req.valid('json')), 200),
    )
    .openapi(refreshPeer, async (context) => context.json(await directory.refresh(context.req.valid('param').id), 200))
    .openapi(withdrawConsent, (context) => {
      const key = profiles.keyOf(context.req.valid('query'));
      return context.json(directory.withdrawConsent(context.req.valid('param').id, key), 200);
    })
    .openapi(removePeer, async (context) => {
      await directory.remove(context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(readPublishing, async (context) => context.json(await publishing.view(), 200))
    .openapi(configurePublishing, async (context) =>
      context.json(await publishing.configure(context.req.valid('json')), 200),
    )
    .openapi(listInvitations, (context) => context.json({ invitations: invitations.list() }, 200))
    .openapi(invite, (context) => {
      const token = newToken();
      return context.json({ ...invitations.create(context.req.valid('json').name, token), token }, 200);
    })
    .openapi(renewToken, (context) => {
      const token = newToken();
      return context.json({ ...invitations.setToken(context.req.valid('param').id, token), token }, 200);
    })
    .openapi(revokeToken, (context) => context.json(invitations.setToken(context.req.valid('param').id, null), 200))
    .openapi(deleteInvitation, async (context) => {
      await invitations.delete(context.req.valid('param').id);
      return context.json(OK, 200);
    });
}
