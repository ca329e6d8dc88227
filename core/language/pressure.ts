const PRESSURE =
  /\b(?:miss(?:ed|ing)? (?:you|u)|lonely|all alone|without (?:you|u)|ignor\w+ me|forg[eo]t(?:ten)? (?:about )?me|where (?:have|did) (?:you|u)|(?:haven['’]?t|not) heard from|been waiting|come back|please (?:answer|reply|write|talk)|te (?:echo de menos|extraño)|me manques|vermisse dich|mi manchi|saudades?)\b/i;

/** Whether a message that would come unasked pleads for attention. It is then not sent. */
export const putsOnPressure = (text: string): boolean => PRESSURE.test(text);
