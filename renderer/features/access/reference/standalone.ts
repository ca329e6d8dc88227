import { loadLanguage } from '../../../language/page-language.ts';

void loadLanguage().then(() => import('./reference-page.tsx'));
