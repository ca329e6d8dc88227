import { INTERFACE_LANGUAGES, interfaceLocale, type LanguageChoice } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import type { Choice } from '../../ui/field.tsx';
import { capitalise } from '../../ui/format.ts';

/** In that language itself, so that someone who cannot read the page can still find it. */
function ownName(language: string): string {
  const code = language === 'zh' ? 'zh-Hans' : language;
  return capitalise(new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code);
}

const { language: ofSystem } = interfaceLocale('system', navigator.languages);

export const LANGUAGES: Choice<LanguageChoice>[] = [
  { value: 'system', label: t('settings.language.system', { language: ownName(ofSystem) }) },
  ...INTERFACE_LANGUAGES.map((value) => ({ value, label: ownName(value) })),
];
