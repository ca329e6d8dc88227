import { type CareLanguage, WORDS } from '../../../language/crisis-words.ts';
import type { HelpCard } from '../../../platform/help-card.ts';

// biome-ignore format: one line reads better than eighteen
export const REGIONS = ['AU', 'BR', 'CA', 'CN', 'DE', 'ES', 'FR', 'GB', 'IE', 'IN', 'JP', 'KR', 'MX', 'NL', 'NZ', 'SG', 'TW', 'US', 'ZA'] as const;
export type Region = (typeof REGIONS)[number];

/** `auto` follows the computer, and `other` gives only the directory. */
export const REGION_CHOICES = ['auto', ...REGIONS, 'other'] as const;
export type RegionChoice = (typeof REGION_CHOICES)[number];

interface Line {
  name: string;
  phone: string;
  takesTexts?: true;
}

const CRISIS_LINES: Record<Region, Line & { emergency: string }> = {
  AU: { name: 'Lifeline', phone: '13 11 14', emergency: '000' },
  BR: { name: 'CVV', phone: '188', emergency: '192' },
  CA: { name: '9-8-8 Suicide Crisis Helpline', phone: '988', emergency: '911', takesTexts: true },
  CN: { name: '全国心理援助热线', phone: '12356', emergency: '120' },
  DE: { name: 'TelefonSeelsorge', phone: '0800 111 0 111', emergency: '112' },
  ES: { name: 'Línea 024', phone: '024', emergency: '112' },
  FR: { name: 'Numéro national de prévention du suicide', phone: '3114', emergency: '112' },
  GB: { name: 'Samaritans', phone: '116 123', emergency: '999' },
  IE: { name: 'Samaritans', phone: '116 123', emergency: '112' },
  IN: { name: 'Tele MANAS', phone: '14416', emergency: '112' },
  JP: { name: 'よりそいホットライン', phone: '0120-279-338', emergency: '119' },
  KR: { name: '자살예방상담전화', phone: '109', emergency: '119' },
  MX: { name: 'Línea de la Vida', phone: '800 911 2000', emergency: '911' },
  NL: { name: '113 Zelfmoordpreventie', phone: '0800-0113', emergency: '112' },
  NZ: { name: 'Need to talk?', phone: '1737', emergency: '111', takesTexts: true },
  SG: { name: 'Samaritans of Singapore', phone: '1767', emergency: '995' },
  TW: { name: '安心專線', phone: '1925', emergency: '119' },
  US: { name: '988 Suicide & Crisis Lifeline', phone: '988', emergency: '911', takesTexts: true },
  ZA: { name: 'SADAG Suicide Crisis Line', phone: '0800 567 567', emergency: '112' },
};

const ABUSE_LINES: Partial<Record<Region, Line>> = {
  AU: { name: '1800RESPECT', phone: '1800 737 732' },
  BR: { name: 'Central de Atendimento à Mulher', phone: '180' },
  DE: { name: 'Hilfetelefon Gewalt gegen Frauen', phone: '116 016' },
  ES: { name: 'Servicio 016', phone: '016' },
  FR: { name: 'Violences Femmes Info', phone: '3919' },
  GB: { name: 'National Domestic Abuse Helpline', phone: '0808 2000 247' },
  IE: { name: 'Women’s Aid', phone: '1800 341 900' },
  IN: { name: 'Women Helpline', phone: '181' },
  JP: { name: 'DV相談＋', phone: '0120-279-889' },
  KR: { name: '여성긴급전화', phone: '1366' },
  NL: { name: 'Veilig Thuis', phone: '0800-2000' },
  NZ: { name: 'Are You OK', phone: '0800 456 450' },
  SG: { name: 'National Anti-Violence Helpline', phone: '1800 777 0000' },
  TW: { name: '保護專線', phone: '113' },
  US: { name: 'National Domestic Violence Hotline', phone: '1-800-799-7233' },
  ZA: { name: 'GBV Command Centre', phone: '0800 428 428' },
};

/** Where the police do not answer the ambulance's number. */
const POLICE: Partial<Record<Region, string>> = {
  BR: '190',
  CN: '110',
  DE: '110',
  JP: '110',
  KR: '112',
  SG: '999',
  TW: '110',
  ZA: '10111',
};

/**
 * The zone tells where someone is, and the locale only what they read: half the world has en-US. So the locale counts
 * only when the zone names no place.
 */
export function regionOf(zone: string, locale: string): Region | null {
  const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions();
  const namesPlace = timeZone.includes('/') && !timeZone.startsWith('Etc/');
  const isHere = (region: Region) =>
    namesPlace
      ? new Intl.Locale('und', { region }).getTimeZones()?.includes(timeZone)
      : new Intl.Locale(locale).region === region;
  return REGIONS.find(isHere) ?? null;
}

export function helpCardFor(about: HelpCard['about'], region: Region | null, language: CareLanguage): HelpCard {
  const words = WORDS[language];
  const line = region && (about === 'danger' ? ABUSE_LINES : CRISIS_LINES)[region];
  const number = region && ((about === 'danger' && POLICE[region]) || CRISIS_LINES[region].emergency);
  const takesTexts = line?.takesTexts ?? false;
  return {
    ...{ about, language, region, ...words[about] },
    lines: line
      ? [{ name: line.name, phone: line.phone, takesTexts, action: takesTexts ? words.callOrText : words.call }]
      : [],
    emergency: words.emergency.replace('{}', number ?? words.localNumber),
    directory: { name: 'Find A Helpline', url: 'https://findahelpline.com', description: words.directory },
    mistake: words.mistake,
  };
}
