import { holdEarlyCommand } from './features/commands/early-command.ts';
import { loadLanguage } from './language/page-language.ts';

holdEarlyCommand();
void loadLanguage().then(() => import('./app/start.tsx'));
