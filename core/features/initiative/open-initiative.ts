import { Care } from '../care/care.ts';
import { CheckIns } from './check-ins.ts';
import type { AgencyParts } from './context.ts';
import { Goals } from './goals.ts';
import { Initiative } from './initiative.ts';
import { agencyStore } from './sql/tables.ts';

export function openAgency(parts: AgencyParts) {
  const context = { ...parts, tables: agencyStore(parts.store.database) };
  return {
    care: new Care(context),
    initiative: new Initiative(context),
    goals: new Goals(context),
    checkIns: new CheckIns(context),
  };
}
