import type { Database } from '../../../platform/database/database.ts';
import { FactStore, HiddenMessages } from '../../memory/index.ts';
import { CheckInStore } from './check-ins.ts';
import { ConsentStore } from './consents.ts';
import { GoalStore } from './goals.ts';

export type InitiativeTables = ReturnType<typeof initiativeTables>;

export function initiativeTables(database: Database) {
  return {
    goals: new GoalStore(database),
    consents: new ConsentStore(database),
    checkIns: new CheckInStore(database),
    facts: new FactStore(database),
    hidden: new HiddenMessages(database),
  };
}
