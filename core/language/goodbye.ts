export const GOODBYE_DIRECTIVE =
  'The user is leaving. Say a short, warm goodbye and let them go: no guilt, no pleading, no question, and nothing held back to bring them back.';

/** Only the end of a message can be a goodbye. */
const CLOSING_CHARACTERS = 160;

const FAREWELL =
  /(?:^|[.!?,;\n] *|\b(?:ok(?:ay)?|well|anyway|alright|so|and|thanks|then) )(?:(?:good ?)?bye+|good ?night|g['’]?night|night(?: night|y night)?(?= *(?:[.!,]|$))|gn|cya|ttyl|g2g|gtg|farewell|take care(?! of)|peace out|later(?= *[.!]*$)|(?:see|catch) (?:you|ya|u)|(?:talk|speak|chat)(?: to (?:you|u))? (?:later|soon|tomorrow|next))\b/i;
const LEAVING =
  /\b(?:(?:gotta|got to|have to|need to|should|must|better|time to|going to|gonna) (?:go|run|leave|dash|sleep|get going|head (?:out|off)|go to (?:bed|sleep))(?= *(?:now|soon|[.!,]|$))|i['’]?m (?:off|out|leaving|heading (?:out|off))(?= *(?:now|for (?:the|good|a)|[.!,]|$))|(?:off|going|heading) to (?:bed|sleep)(?= *(?:now|[.!,]|$))|(?:logging|signing) off|call(?:ing)? it a (?:night|day)|(?:delet|uninstall)(?:e|ing)? (?:you|this app|the app)|(?:stop|quit|done) (?:using|talking to) (?:you|this app)|break from (?:you|this app|our chats)|won['’]?t be (?:back|coming back))\b/i;

export function isGoodbye(text: string): boolean {
  const closing = text.trim().slice(-CLOSING_CHARACTERS);
  return FAREWELL.test(closing) || LEAVING.test(closing);
}
