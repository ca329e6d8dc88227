import fuzzysort from 'fuzzysort';
import { MessageCircle, MessagesSquare, Search, UserRound } from 'lucide-react';
import { nameOf, savePreferences, useBasics, usePair } from '../../app/basics.ts';
import { showOverlay } from '../../app/overlay-store.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { chatWith } from '../personas/personas-store.ts';
import { showConversation } from '../sessions/sessions-store.ts';
import { COMMANDS, type Command, PALETTE } from './commands.ts';
import { appliesNow } from './run-command.ts';

/** The largest page that the API gives. Older conversations are found by their messages. */
const CONVERSATIONS_MATCHED = 500;
const CONVERSATIONS_LISTED = 8;
const MOST_MATCHES = 30;
/** Under this score, the typed letters are only scattered through a label. */
const LEAST_SCORE = 0.3;
/** A match in the label comes before an equal one in the other words. */
const ASIDE_WEIGHT = 0.8;

function useSwitches(): Command[] {
  const { personaKey, userId } = usePair();
  const { identities, profiles } = useBasics(({ identities, profiles }) => ({ identities, profiles }));
  const companions = identities
    .filter(({ key }) => key !== personaKey)
    .map<Command>(({ key, name }) => ({
      id: `companion/${key}`,
      label: t('common.talkTo', { name }),
      group: t('common.companion'),
      icon: MessageCircle,
      run: () => chatWith(key),
    }));
  const others = profiles
    .filter(({ id }) => id !== userId)
    .map<Command>((profile) => ({
      id: `profile/${profile.id}`,
      label: t('common.switchTo', { name: nameOf(profile) }),
      group: t('commands.profile'),
      icon: UserRound,
      run: () => savePreferences({ userId: profile.id }),
    }));
  return [...companions, ...others];
}

/** If they cannot be loaded, the palette does without them. */
function useConversations(): Command[] {
  const query = { ...usePair(), limit: String(CONVERSATIONS_MATCHED) };
  const { data } = useLoaded(['sessions', query], () => unwrap(api.sessions.all.$get({ query })));
  return (data?.sessions ?? [])
    .filter(({ started }) => started)
    .map(({ id, title }) => ({
      id: `conversation/${id}`,
      label: title,
      group: t('common.conversation'),
      icon: MessagesSquare,
      run: (pair) => showConversation(pair, id),
    }));
}

/** What the palette offers, best first. For typed words, the last is always a search of the messages. */
export function useChoices(words: string): Command[] {
  const commands = [...COMMANDS.filter((command) => command !== PALETTE && appliesNow(command)), ...useSwitches()];
  const conversations = useConversations();
  if (!words) return [...commands, ...conversations.slice(0, CONVERSATIONS_LISTED)];
  const matches = fuzzysort.go(words, [...commands, ...conversations], {
    keys: ['label', 'group', 'keywords'],
    limit: MOST_MATCHES,
    threshold: LEAST_SCORE,
    scoreFn: (match) => Math.max(match[0]?.score ?? 0, ASIDE_WEIGHT * match.score),
  });
  const search: Command = {
    id: 'search-for',
    label: t('commands.searchFor', { words }),
    icon: Search,
    run: () => showOverlay('search', words),
  };
  return [...matches.map(({ obj }) => obj), search];
}
