import type { HelpCard } from '../../../platform/help-card.ts';

export const REGIONS = ['AU', 'BR', 'CA', 'DE', 'ES', 'FR', 'GB', 'IE', 'IN', 'NL', 'NZ', 'SG', 'US', 'ZA'] as const;
export type Region = (typeof REGIONS)[number];

/** `auto` follows the computer, and `other` gives only the directory. */
export const REGION_CHOICES = ['auto', ...REGIONS, 'other'] as const;
export type RegionChoice = (typeof REGION_CHOICES)[number];

const LINES: Record<Region, { name: string; phone: string; emergency: string; takesTexts?: true }> = {
  AU: { name: 'Lifeline', phone: '13 11 14', emergency: '000' },
  BR: { name: 'CVV', phone: '188', emergency: '192' },
  CA: { name: '9-8-8 Suicide Crisis Helpline', phone: '988', emergency: '911', takesTexts: true },
  DE: { name: 'TelefonSeelsorge', phone: '0800 111 0 111', emergency: '112' },
  ES: { name: 'Línea 024', phone: '024', emergency: '112' },
  FR: { name: 'Numéro national de prévention du suicide', phone: '3114', emergency: '112' },
  GB: { name: 'Samaritans', phone: '116 123', emergency: '999' },
  IE: { name: 'Samaritans', phone: '116 123', emergency: '112' },
  IN: { name: 'Tele MANAS', phone: '14416', emergency: '112' },
  NL: { name: '113 Zelfmoordpreventie', phone: '0800-0113', emergency: '112' },
  NZ: { name: 'Need to talk?', phone: '1737', emergency: '111', takesTexts: true },
  SG: { name: 'Samaritans of Singapore', phone: '1767', emergency: '995' },
  US: { name: '988 Suicide & Crisis Lifeline', phone: '988', emergency: '911', takesTexts: true },
  ZA: { name: 'SADAG Suicide Crisis Line', phone: '0800 567 567', emergency: '112' },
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

export function helpCardFor(region: Region | null): HelpCard {
  const line = region && LINES[region];
  return {
    title: 'You don’t have to face this alone',
    message: 'If you are thinking about suicide or hurting yourself, a real person is ready to listen.',
    region,
    lines: line ? [{ name: line.name, phone: line.phone, takesTexts: line.takesTexts ?? false }] : [],
    emergency: `If you are in danger right now, call ${line?.emergency ?? 'your local emergency number'}.`,
    directory: { name: 'Find A Helpline', url: 'https://findahelpline.com' },
  };
}
