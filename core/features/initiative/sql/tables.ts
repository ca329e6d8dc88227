import type { Database } from '../../../platform/database/database.ts';
import { CareNoteStore } from '../../care/sql.ts';
import { FactStore } from '../../memory/sql/facts.ts';
import { HiddenMessages } from '../../memory/sql/hidden-messages.ts';
import { CheckInStore } from './check-ins.ts';
import { ConsentStore } from './consents.ts';
import { GoalStore } from './goals.ts';

export type AgencyStore = ReturnType<typeof agencyStore>;

export function agencyStore(database: Database) {
  return {
    careNotes: new CareNoteStore(database),
    goals: new GoalStore(database),
    consents: new ConsentStore(database),
    checkIns: new CheckInStore(database),
    facts: new FactStore(database),
    hidden: new HiddenMessages(database),
  };
}
