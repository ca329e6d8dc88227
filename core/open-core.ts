import { join } from 'node:path';
import { Conversations } from './features/conversations/conversations.ts';
import { Messages } from './features/conversations/messages.ts';
import { PairQueue } from './features/conversations/pair-queue.ts';
import { openAgency } from './features/initiative/open-initiative.ts';
import { openMemory } from './features/memory/open-memory.ts';
import { Personas } from './features/personas/personas.ts';
import { Preferences } from './features/profiles/preferences.ts';
import { Participants } from './features/profiles/profiles.ts';
import { RelationshipHistory } from './features/relationship/history.ts';
import { Ledger } from './features/relationship/ledger.ts';
import { Perception } from './features/relationship/perception.ts';
import { Proposals } from './features/relationship/proposals.ts';
import { Relationships } from './features/relationship/relationships.ts';
import { openPeers } from './features/tools/a2a/open-peers.ts';
import { Approvals } from './features/tools/approvals.ts';
import { openMcp } from './features/tools/mcp/open-mcp.ts';
import { ConversationState } from './features/tools/state/conversation-state.ts';
import { Toolbox } from './features/tools/toolbox.ts';
import { Rewind } from './features/transcript/rewind.ts';
import { openTransfer } from './features/transfer/open-transfer.ts';
import { LanguageModels } from './models/chat/language-models.ts';
import type { ModelSettings } from './models/chat/model-settings.ts';
import { SECRETS_FILE, type SecretCipher, Secrets } from './models/chat/secrets.ts';
import { Downloads } from './models/downloads/downloads.ts';
import { readSmallModelChoice, type SmallModelChoice } from './models/small/choice.ts';
import { openInference } from './models/small/open-inference.ts';
import { makeClock } from './platform/clock.ts';
import { openStore, type Store, type StoreOptions } from './platform/database/open-store.ts';
import { Events } from './platform/events.ts';
import { dataFolder, modelsFolder as locateModels } from './platform/locations.ts';
import { Turns } from './turn/turns.ts';

export interface CoreOptions {
  /** What another process is told holds the data folder: "the Rapport app", "rapport chat". */
  program: string;
  access?: StoreOptions['access'];
  dataFolder?: string;
  modelsFolder?: string;
  /** Each of these three is used in place of what the folder has stored. */
  models?: ModelSettings;
  smallModels?: SmallModelChoice;
  categories?: Record<string, string>;
  backstoryFolder?: string;
  cipher?: SecretCipher;
  now?: () => Date;
  /** Gets a line for each stage of a turn. The lines hold conversation text, so set it only when verbose. */
  log?: (line: string) => void;
}

export type Core = ReturnType<typeof wire>;

function wire(store: Store, options: CoreOptions) {
  const { log = () => undefined, backstoryFolder, categories } = options;
  const base = { store, log, clock: makeClock(options.now), events: new Events() };
  const modelsFolder = locateModels(options.modelsFolder);

  const secrets = new Secrets(join(store.folder, SECRETS_FILE), options.cipher);
  const downloads = new Downloads(modelsFolder, base.events);
  const models = new LanguageModels({ ...base, secrets, modelsFolder, given: options.models });
  const smallModels = { ...readSmallModelChoice(store), ...options.smallModels };
  const inference = openInference({
    ...smallModels,
    modelsFolder,
    onProgress: (progress) => downloads.report(progress),
  });

  const personas = new Personas({ ...base, backstoryFolder });
  personas.seedBuiltIns();
  const memory = openMemory({
    ...base,
    inference,
    categories,
    backgroundModel: () => models.forSystem('S1'),
    personaOf: (key) => personas.inCharacter(key),
  });
  const foundations = { ...base, modelsFolder, secrets, downloads, models, smallModels, inference, personas, memory };

  const ledger = new Ledger(foundations);
  const queue = new PairQueue(store.folder);
  const agency = openAgency({ ...foundations, ledger, queue });
  const history = new RelationshipHistory(store, agency.goals);
  const proposals = new Proposals({ ...foundations, ledger });
  const relationships = new Relationships({ ...foundations, ledger, history, proposals });
  const perception = new Perception({ ...foundations, ledger });
  const feeling = { ...foundations, ...agency, ledger, history, proposals, relationships, perception };

  const participants = new Participants({ ...feeling, queue });
  const preferences = new Preferences({ ...feeling, participants });
  const conversations = new Conversations({ ...feeling, participants });
  const messages = new Messages({ ...feeling, queue, participants, conversations });
  const talking = { ...feeling, queue, participants, preferences, conversations, messages };
  const rewind = new Rewind(talking);
  const mcp = openMcp(talking);
  const peers = openPeers(talking);
  const state = new ConversationState(talking);
  const approvals = new Approvals(talking);
  const toolbox = new Toolbox({ ...talking, state }, [peers, mcp]);
  const turns = new Turns({ ...talking, rewind, state, toolbox });
  const transfer = openTransfer(talking);

  const lastWork: (() => Promise<void>)[] = [];
  /** For a part that is loaded on demand, and so is not wired here. */
  const beforeClose = (work: () => Promise<void>): void => void lastWork.push(work);

  let closed: Promise<void> | undefined;
  const shutDown = async () => {
    agency.checkIns.close();
    try {
      await Promise.all([transfer.close(), queue.close(), ...lastWork.map((work) => work())]);
      await Promise.all([memory.close(), downloads.close(), mcp.close(), peers.close()]);
      await Promise.all([models.close(), inference.close()]);
    } finally {
      store.close();
    }
  };
  /** Stops running turns, keeping what they had said, and frees the folder. Closing twice is harmless. */
  const close = (): Promise<void> => (closed ??= shutDown());

  return { ...talking, rewind, mcp, peers, state, approvals, turns, transfer, beforeClose, close };
}

/** Opens a data folder and wires every service to it. No model is loaded and no background work begins. */
export function openCore(options: CoreOptions): Core {
  const { program, access = 'owner' } = options;
  const store = openStore({ folder: dataFolder(options.dataFolder), program, access });
  try {
    return wire(store, options);
  } catch (error) {
    store.close();
    throw error;
  }
}
