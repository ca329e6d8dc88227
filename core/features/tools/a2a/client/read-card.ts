import { A2A_PROTOCOL_VERSION, A2A_VERSION_HEADER, AGENT_CARD_PATH } from '@a2a-js/sdk';
import { z } from 'zod';
import { excerpt } from '../../../../platform/text.ts';
import type { PeerCard } from '../sql/peers.ts';
import { leadsElsewhere, type PeerAddress, peerFailed, withoutToken } from './peer-fetch.ts';

const BINDINGS = ['JSONRPC', 'HTTP+JSON'];
/** What an agent calls itself when it does not know the name by which it is reached. */
const SELF_NAMES = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'];
const LIMITS = { nameCharacters: 60, descriptionCharacters: 400, skills: 20 };

const optionalText = z.string().catch('');
const cardSchema = z.object({
  name: z.string().regex(/\S/),
  description: optionalText,
  skills: z.array(z.object({ name: optionalText, description: optionalText })).catch([]),
  supportedInterfaces: z
    .array(
      z.object({
        url: optionalText,
        protocolBinding: optionalText,
        protocolVersion: optionalText,
        tenant: optionalText,
      }),
    )
    .catch([]),
});
type Card = z.infer<typeof cardSchema>;

/** The address may be the card's own, the folder that holds `.well-known`, or an endpoint beside that. */
function placesOf(url: string): string[] {
  if (new URL(url).pathname.endsWith('.json')) return [url];
  return [...new Set([`${url}/`, url].map((base) => new URL(AGENT_CARD_PATH, base).href))];
}

async function findCard(url: string, request: typeof fetch): Promise<Card> {
  for (const place of placesOf(url)) {
    const response = await request(place, { headers: { [A2A_VERSION_HEADER]: A2A_PROTOCOL_VERSION } });
    const { data } = cardSchema.safeParse(await response.json().catch(() => undefined));
    if (response.ok && data) return data;
  }
  throw peerFailed(`There is no agent card at ${url}. Check the address, and that the agent is published.`);
}

function endpointOf({ supportedInterfaces }: Card, address: PeerAddress): PeerCard['endpoint'] {
  const given = new URL(address.url);
  const usable = supportedInterfaces.flatMap(({ url: written, protocolBinding, protocolVersion, tenant }) => {
    const url = URL.parse(written, given.href);
    if (!url || !BINDINGS.includes(protocolBinding) || !/^1(\.|$)/.test(protocolVersion)) return [];
    if (SELF_NAMES.includes(url.hostname)) url.hostname = given.hostname;
    return { url, protocolBinding, tenant };
  });
  const chosen = usable.find(({ url }) => url.origin === given.origin) ?? usable[0];
  if (!chosen) {
    throw peerFailed(
      `The card at ${address.url} offers no A2A 1.0 over JSON-RPC or HTTP+JSON. Ask its owner to update it.`,
    );
  }
  if (chosen.url.origin !== given.origin) throw leadsElsewhere(address, chosen.url);
  return { ...chosen, url: withoutToken(chosen.url.href, address) };
}

/** The card's words are cut to single short lines, without the characters that hide or reorder text. */
export async function readCard(address: PeerAddress, request: typeof fetch): Promise<PeerCard> {
  const card = await findCard(address.url, request);
  const line = (text: string, length: number) =>
    excerpt(withoutToken(text, address).replace(/[\p{Cc}\p{Bidi_Control}\u{e0000}-\u{e007f}]/gu, ' '), length);
  const tidy = ({ name, description }: Pick<Card, 'name' | 'description'>) => ({
    name: line(name, LIMITS.nameCharacters),
    description: line(description, LIMITS.descriptionCharacters),
  });
  const { name, description } = tidy(card);
  const skills = card.skills.slice(0, LIMITS.skills).map(tidy);
  return { name: name || new URL(address.url).host, description, skills, endpoint: endpointOf(card, address) };
}
