/** Only the end of a message can be a goodbye. */
const CLOSING_CHARACTERS = 160;

const FAREWELL =
  /(?:^|[.!?,;\n] *|\b(?:ok(?:ay)?|well|anyway|alright|so|and|thanks|then) )(?:(?:good ?)?bye+|good ?night|g['’]?night|night(?: night|y night)?(?= *(?:[.!,]|$))|gn|cya|ttyl|g2g|gtg|farewell|take care(?! of)|peace out|later(?= *[.!]*$)|(?:see|catch) (?:you|ya|u)|(?:talk|speak|chat)(?: to (?:you|u))? (?:later|soon|tomorrow|next))\b/i;
const LEAVING =
  /\b(?:(?:gotta|got to|have to|need to|should|must|better|time to|going to|gonna) (?:go|run|leave|dash|sleep|get going|head (?:out|off)|go to (?:bed|sleep))(?= *(?:now|soon|[.!,]|$))|i['’]?m (?:off|out|leaving|heading (?:out|off))(?= *(?:now|for (?:the|good|a)|[.!,]|$))|(?:off|going|heading) to (?:bed|sleep)(?= *(?:now|[.!,]|$))|(?:logging|signing) off|call(?:ing)? it a (?:night|day)|(?:delet|uninstall)(?:e|ing)? (?:you|this app|the app)|(?:stop|quit|done) (?:using|talking to) (?:you|this app)|break from (?:you|this app|our chats)|won['’]?t be (?:back|coming back))\b/i;

const IN_OTHER_LANGUAGES =
  /(?<!\p{L})(?:adi[oó]s|hasta (?:luego|mañana|pronto)|me voy a (?:dormir|la cama)|au revoir|bonne nuit|à (?:demain|plus)|tschüss|gute nacht|bis (?:morgen|später|bald)|buona ?notte|a domani|tchau|até (?:amanhã|logo))(?!\p{L})/iu;

export function isGoodbye(text: string): boolean {
  const closing = text.trim().slice(-CLOSING_CHARACTERS);
  return FAREWELL.test(closing) || LEAVING.test(closing) || IN_OTHER_LANGUAGES.test(closing);
}
