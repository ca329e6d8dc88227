import { Care } from './features/care/index.ts';
import { Conversations, conversationTables, Messages } from './features/conversations/index.ts';
import { Initiative } from './features/initiative/index.ts';
import { openMemory, type RequestTaker } from './features/memory/index.ts';
import { PersonaStore, Personas } from './features/personas/index.ts';
import { Profiles, profileTables } from './features/profiles/index.ts';
import { Ledger, ledgerTables, Relationships } from './features/relationship/index.ts';
import { openTools, toolTables } from './features/tools/index.ts';
import { openTranscript, TraceStore } from './features/transcript/index.ts';
import { openTransfer } from './features/transfer/index.ts';
import type { ModelOptions } from './models/open-models.ts';
import { openModels } from './models/open-models.ts';
import { makeClock } from './platform/clock.ts';
import type { Store, StoreOptions } from './platform/database/open-store.ts';
import { openStore } from './platform/database/open-store.ts';
import { Events } from './platform/events.ts';
import { dataFolder } from './platform/locations.ts';
import { requestTaker } from './turn/requests.ts';
import { Turns } from './turn/turns.ts';
import { writeUnasked } from './turn/unasked.ts';

export interface CoreOptions extends ModelOptions, Pick<StoreOptions, 'passphrase' | 'keychain' | 'key'> {
  /** What another process is told holds the data folder: "the Rapport app", "rapport chat". */
  program: string;
  access?: StoreOptions['access'];
  dataFolder?: string;
  /** Used in place of the stored list. */
  categories?: Record<string, string>;
  backstoryFolder?: string;
  now?: () => Date;
  /** Gets a line for each stage of a turn. The lines hold conversation text, so set it only when verbose. */
  log?: (line: string) => void;
}

/** What a host works with. Nothing below the hosts may take it whole. */
export type Core = ReturnType<typeof wire>;

function withTables(store: Store) {
  const { database } = store;
  return {
    ...store,
    personas: new PersonaStore(database),
    ...profileTables(database),
    ...conversationTables(database),
    ...ledgerTables(database),
    ...toolTables(database),
    traces: new TraceStore(database),
  };
}

function wire(opened: Store, options: CoreOptions) {
  const { log = () => undefined, backstoryFolder, categories } = options;
  const [store, clock, events] = [withTables(opened), makeClock(options.now), new Events()];
  const platform = { store, clock, events, log };
  const models = openModels(store, events, options);
  const { inference, secrets } = models;

  const personas = new Personas({ ...platform, backstoryFolder });
  personas.seedBuiltIns();
  const profiles = new Profiles({ ...platform, personas });
  const conversations = new Conversations({ ...platform, personas, profiles });
  const { queue } = conversations;
  const messages = new Messages({ ...platform, profiles, conversations });
  const care = new Care({ ...platform, inference, personas });
  const memory = openMemory({
    ...platform,
    inference,
    categories,
    backgroundModel: () => models.chat.forSystem('S1'),
    taker: (): RequestTaker => requestTaker({ events, care, initiative, relationships }),
    forgetInBackups: (wordings): Promise<void> => transfer.backups.forget(wordings),
    personaOf: (key) => personas.inCharacter(key),
  });
  const ledger = new Ledger({ ...platform, personas });
  const initiative = new Initiative({
    ...{ ...platform, personas, queue, memory, ledger },
    async writeUnasked(pair, about, signal) {
      const model = await models.chat.forSystem('S1').catch(() => undefined);
      const [persona, settings] = [personas.inCharacter(pair.personaKey), conversations.replySettings.read(pair)];
      const userName = store.users.find(pair.userId)?.name ?? null;
      return model ? writeUnasked({ model, persona, userName, settings }, about, signal) : null;
    },
  });
  const { goals } = initiative;
  const relationships = new Relationships({ ...platform, inference, personas, care, memory, ledger, goals });
  const { perception } = relationships;

  // The rest work across the features.
  const talk = { personas, profiles, conversations, messages, queue };
  const mind = { care, memory, ledger, perception, initiative };
  const transcript = openTranscript({ ...platform, ...talk, ...mind });
  const { rewind } = transcript;
  const tools = openTools({ ...platform, ...talk, secrets, memory, deleteUser: (id) => rewind.deleteUser(id) });
  const transfer = openTransfer({ ...platform, ...talk, memory, ledger, perception });
  const turns = new Turns({ ...platform, ...talk, ...mind, models, relationships, tools, rewind });

  const lastWork: (() => Promise<void>)[] = [];
  let closed: Promise<void> | undefined;
  const shutDown = async () => {
    initiative.checkIns.close();
    try {
      await Promise.all([transfer.close(), queue.close(), ...lastWork.map((work) => work())]);
      await Promise.all([memory.close(), models.downloads.close(), tools.mcp.close(), tools.peers.close()]);
      await Promise.all([models.chat.close(), inference.close()]);
    } finally {
      store.close();
    }
  };

  return {
    ...{ store, clock, events, models, personas, profiles, conversations, messages },
    ...{ care, memory, relationships, initiative, tools, transcript, transfer, turns },
    /** For a part that is loaded on demand, and so is not wired here. */
    beforeClose: (work: () => Promise<void>): void => void lastWork.push(work),
    /** Stops running turns, keeping what they had said, and frees the folder. Closing twice is harmless. */
    close: (): Promise<void> => (closed ??= shutDown()),
  };
}

/** Opens a data folder and wires every service to it. No model is loaded and no background work begins. */
export function openCore(options: CoreOptions): Core {
  const { program, access = 'owner', passphrase, keychain, key } = options;
  const store = openStore({ folder: dataFolder(options.dataFolder), program, access, passphrase, keychain, key });
  try {
    return wire(store, options);
  } catch (error) {
    store.close();
    throw error;
  }
}
